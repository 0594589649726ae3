#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vecdoom::game {

/// The text of an INI file that a person may have edited. Changing a value leaves every other byte
/// as it was, which no INI library in Debian promises.
class IniText {
 public:
  struct Entry {
    std::string name;   // "section.key", in lower case and with _ between words
    std::string value;  // without quotes around it or a comment after it
    size_t line = 0;    // from 1
    size_t value_start = 0;
    size_t value_end = 0;
  };

  explicit IniText(std::string text);

  /// In the file's order.
  const std::vector<Entry>& entries() const { return entries_; }

  /// The lines that are no entry, section or comment.
  const std::vector<size_t>& unreadable_lines() const { return unreadable_lines_; }

  /// The last entry of this name, or null.
  const Entry* find(std::string_view name) const;

  /// The whole text with one value changed, or added at the end of its section.
  std::string with(std::string_view name, std::string_view value) const;

 private:
  struct Section {
    std::string name;
    size_t end = 0;  // of its heading or its last entry, before the line break
  };

  void read_line(std::string_view line, size_t number);
  size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }

  std::string text_;
  std::vector<Section> sections_;
  std::vector<Entry> entries_;
  std::vector<size_t> unreadable_lines_;
};

}  // namespace vecdoom::game
