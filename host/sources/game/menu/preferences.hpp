#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "sources/game/menu/ini_text.hpp"

namespace vecdoom::game {

/// What the player has chosen in the menus, by "section.name", kept in an INI file.
class Preferences {
 public:
  /// Preferences that have no file.
  Preferences() = default;

  /// The file need not exist. A line that cannot be read is named in a warning, and ignored.
  Preferences(std::filesystem::path file, WarningSink warn);

  std::optional<std::string> find(const std::string& name) const;

  /// Writes the file at once, with whatever else it holds by now. If it cannot, there is a warning.
  void set(const std::string& name, const std::string& value);

  /// Warns of each line that sets none of these, and offers the name that is most like it.
  void complain_of_others(const std::vector<std::string>& known_names) const;

  /// Warns of a value that cannot be used, and names its line.
  void complain(const std::string& name, const std::string& cause) const;

  /// Why the last set() was not kept; empty if it was.
  const std::string& failure() const { return failure_; }

 private:
  void warn_at(size_t line, const std::string& problem) const;

  std::filesystem::path file_;
  WarningSink warn_ = [](const std::string&) {};
  IniText text_{""};
  std::string failure_;
};

/// One line of the options menu: a number within a range, or one of several words.
struct Option {
  std::string name;  // in the preferences
  std::string label;
  double value = 0;  // or the index of a word
  std::vector<std::string> words;
  double least = 0;
  double most = 0;
  double step = 1;
  /// Called after each change in the menu.
  std::function<void(const Option&)> apply = [](const Option&) {};
  /// False while it would change nothing.
  std::function<bool()> is_offered = [] { return true; };
  std::string transient_word;  // a value that is not written to the preferences
  double default_value = value;

  std::string text() const;

  /// Takes the value in the preferences, if they have a good one.
  void load(const Preferences& preferences);

  /// `direction` is 1 or -1. Words wrap around, and numbers stop at their ends.
  void move(int direction);
};

}  // namespace vecdoom::game
