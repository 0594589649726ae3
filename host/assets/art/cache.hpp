#pragma once

#include <atomic>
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
  static constexpr uint64_t kMostBytes = uint64_t{256} << 20;

  /// An empty path keeps nothing. Past `most_bytes`, what was used longest ago is removed.
  explicit Cache(const std::filesystem::path& folder, uint64_t most_bytes = kMostBytes);

  std::optional<LineArt> load(uint64_t key) const;
  void store(uint64_t key, const LineArt& line_art) const;

 private:
  std::filesystem::path file_for(uint64_t key) const;
  void make_room(uint64_t bytes) const;

  std::filesystem::path folder_;
  uint64_t most_bytes_;
  mutable std::atomic<uint64_t> stored_bytes_ = 0;
};

}  // namespace vecdoom::art
