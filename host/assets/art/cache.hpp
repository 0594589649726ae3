#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "assets/art/strokes.hpp"

namespace vecdoom::art {

/// The same for the same bytes in every build, as a key must be.
uint64_t content_hash(std::string_view bytes, uint64_t seed = 0);

/// Traced art on disk, one file each. It only saves time: a file that is missing, damaged or
/// cannot be written is no error. Threads and processes may share a folder.
class Cache {
 public:
  /// An empty path keeps nothing. Removes what other versions of the tracer left long ago.
  explicit Cache(const std::filesystem::path& folder);

  std::optional<LineArt> load(uint64_t key) const;
  void store(uint64_t key, const LineArt& line_art) const;

 private:
  std::filesystem::path file_for(uint64_t key) const;

  std::filesystem::path folder_;
};

}  // namespace vecdoom::art
