#pragma once

#include <filesystem>

namespace vecdoom {

enum class UserFolder { config, data, cache };

/// vecdoom's own folder under XDG_CONFIG_HOME, XDG_DATA_HOME or XDG_CACHE_HOME. It may not exist
/// yet.
std::filesystem::path user_folder(UserFolder which);

/// A new private folder, removed with all that it holds when the object goes. Those that a
/// killed vecdoom left behind are removed when the next is made.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  int lock_ = -1;
};

}  // namespace vecdoom
