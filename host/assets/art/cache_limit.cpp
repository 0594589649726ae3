#include "assets/art/cache_limit.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <vector>

namespace vecdoom::art {
namespace {

namespace fs = std::filesystem;

struct CachedFile {
  std::pair<int64_t, int64_t> last_use;  // seconds and nanoseconds
  uint64_t room = 0;
  std::string path;
};

/// Each version of the tracer has a folder that is named with the SHA-1 of its sources.
bool is_tracers_folder(const fs::directory_entry& entry) {
  const std::string name = entry.path().filename();
  return name.size() == 40 && name.find_first_not_of("0123456789abcdef") == std::string::npos &&
         !entry.is_symlink();
}

}  // namespace

uint64_t room_for(uint64_t bytes) {
  constexpr uint64_t kBlock = 4096;
  return (bytes / kBlock + 1) * kBlock;
}

void trim_cache(const fs::path& folder, uint64_t most_bytes) {
  std::error_code ignored;
  std::vector<CachedFile> files;
  uint64_t total = 0;
  for (const fs::directory_entry& version : fs::directory_iterator(folder, ignored)) {
    if (!is_tracers_folder(version)) continue;
    for (const fs::directory_entry& file : fs::directory_iterator(version, ignored)) {
      struct stat status = {};
      if (lstat(file.path().c_str(), &status) != 0) continue;
      files.push_back(
          {{status.st_mtim.tv_sec, status.st_mtim.tv_nsec}, room_for(status.st_size), file.path()});
      total += files.back().room;
    }
  }

  std::ranges::sort(files, {}, &CachedFile::last_use);
  for (const CachedFile& file : files) {
    if (total <= most_bytes) break;
    fs::remove(file.path, ignored);
    fs::remove(fs::path(file.path).parent_path(), ignored);  // which goes only once it is empty
    total -= file.room;
  }
}

}  // namespace vecdoom::art
