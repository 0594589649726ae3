#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace vecdoom::test {

/// A new empty folder, removed with all that it holds when the object goes.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

  /// Writes a file in the folder and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

/// The message of the Error that `action` throws, or "accepted" if it throws none.
std::string refusal(const std::function<void()>& action);

/// Compares equal to any text that contains `part`: CHECK(refusal(...) == Mentions{"SEGS"}).
struct Mentions {
  std::string part;
  friend bool operator==(const std::string& text, const Mentions& wanted) {
    return text.find(wanted.part) != std::string::npos;
  }
};
std::ostream& operator<<(std::ostream& out, const Mentions& wanted);

}  // namespace vecdoom::test
