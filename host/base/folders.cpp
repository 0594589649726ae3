#include "base/folders.hpp"

#include <cstdlib>
#include <cstring>

#include "base/error.hpp"

namespace vecdoom {

std::filesystem::path user_folder(UserFolder which) {
  const bool config = which == UserFolder::config;
  const char* const variable = config ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME";
  if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/') {
    return std::filesystem::path(base) / "vecdoom";
  }
  const char* const home = std::getenv("HOME");
  if (home == nullptr) fail("neither HOME nor {} says where to keep your files", variable);
  return std::filesystem::path(home) / (config ? ".config" : ".local/share") / "vecdoom";
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "vecdoom-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    fail("cannot make a folder like {}: {}", pattern, std::strerror(errno));
  }
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace vecdoom
