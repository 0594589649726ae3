#include "base/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "base/error.hpp"

namespace vecdoom {
namespace {

/// A folder's owner locks it and only then gives it this file. The lock goes with the process.
constexpr const char* kMarkOfTemporary = ".vecdoom-temporary";

/// The descriptor that holds the lock, or -1.
int lock_folder(const std::filesystem::path& folder) {
  const int lock = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
  close(lock);
  return -1;
}

void remove_abandoned(const std::filesystem::path& parent) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
    const bool is_marked = entry.path().filename().string().starts_with("vecdoom-") &&
                           exists(entry.path() / kMarkOfTemporary, ignored);
    const int lock = is_marked ? lock_folder(entry.path()) : -1;
    if (lock < 0) continue;
    if (struct stat status{}; fstat(lock, &status) == 0 && status.st_uid == geteuid()) {
      remove_all(entry.path(), ignored);
    }
    close(lock);
  }
}

}  // namespace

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
  lock_ = lock_folder(path_);
  if (lock_ >= 0) std::ofstream(path_ / kMarkOfTemporary).close();
  remove_abandoned(path_.parent_path());
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  if (lock_ >= 0) close(lock_);
}

}  // namespace vecdoom
