#pragma once

#include <filesystem>
#include <optional>

#include "assets/art/strokes.hpp"

namespace vecdoom::art {

/// Traced drawings on disk, one file each. It only saves time: a file that is missing, damaged or
/// cannot be written is no error. Threads and processes may share a folder.
class Cache {
 public:
  /// An empty path keeps nothing. Removes what other versions of the tracer left long ago.
  explicit Cache(const std::filesystem::path& folder);

  std::optional<LineArt> load(uint64_t key) const;
  void store(uint64_t key, const LineArt& drawing) const;

 private:
  std::filesystem::path file_for(uint64_t key) const;

  std::filesystem::path folder_;
};

}  // namespace vecdoom::art
