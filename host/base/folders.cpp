#include "base/folders.hpp"

#include <array>
#include <cstdlib>
#include <cstring>

#include "base/error.hpp"

namespace vecdoom {

std::filesystem::path user_folder(UserFolder which) {
  constexpr std::array<std::pair<const char*, const char*>, 3> kPlaces = {
      {{"XDG_CONFIG_HOME", ".config"},
       {"XDG_DATA_HOME", ".local/share"},
       {"XDG_CACHE_HOME", ".cache"}}};
  const auto [variable, usual] = kPlaces[static_cast<size_t>(which)];
  if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/') {
    return std::filesystem::path(base) / "vecdoom";
  }
  const char* const home = std::getenv("HOME");
  if (home == nullptr) fail("neither HOME nor {} says where to keep your files", variable);
  return std::filesystem::path(home) / usual / "vecdoom";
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
