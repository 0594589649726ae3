#include "support/scratch.hpp"

#include <cstdlib>
#include <ostream>

#include "base/error.hpp"
#include "base/files.hpp"

namespace vecdoom::test {

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "vecdoom-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) fail("cannot make a folder like {}", pattern);
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view content) const {
  write_file(path_ / name, content);
  return path_ / name;
}

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

std::ostream& operator<<(std::ostream& out, const Mentions& wanted) {
  return out << "..." << wanted.part << "...";
}

}  // namespace vecdoom::test
