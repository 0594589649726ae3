#include "assets/art/cache.hpp"

#include <sys/time.h>
#include <xxhash.h>

#include <cereal/archives/binary.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "assets/art/cache_limit.hpp"
#include "base/error.hpp"
#include "base/files.hpp"

// The layout of a file. cereal finds these functions by their name and namespace.
namespace vecdoom {
void serialize(auto& archive, Rgb& color) {
  archive(color.red, color.green, color.blue);
}
}  // namespace vecdoom

namespace vecdoom::art {

void serialize(auto& archive, TexelPoint& point) {
  archive(point.u, point.v);
}
void serialize(auto& archive, Stroke& stroke) {
  archive(stroke.points, stroke.color, stroke.brightness, stroke.gap, stroke.weight, stroke.accent,
          stroke.endless, stroke.shading);
}
void serialize(auto& archive, OutlinePoint& point) {
  archive(point.at, point.significance, point.color);
}
void serialize(auto& archive, OpaqueRun& run) {
  archive(run.top, run.bottom);
}
void serialize(auto& archive, LineArt& line_art) {
  archive(line_art.size.width, line_art.size.height, line_art.color, line_art.strokes,
          line_art.outlines, line_art.shape, line_art.lightness);
}

namespace {

constexpr size_t kChecksumSize = 16;

/// Seeded with the key, so that neither damage nor a misplaced file passes.
std::string checksum_of(uint64_t key, std::string_view bytes) {
  return fmt::format("{:016x}", content_hash(bytes, key));
}

}  // namespace

uint64_t content_hash(std::string_view bytes, uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Cache::Cache(const std::filesystem::path& folder, uint64_t most_bytes)
    : folder_(folder.empty() ? folder : folder / VECDOOM_TRACER_FINGERPRINT),
      most_bytes_(most_bytes) {}

std::optional<LineArt> Cache::load(uint64_t key) const try {
  if (folder_.empty() || !is_regular_file(file_for(key))) return std::nullopt;
  const std::string bytes = read_file(file_for(key));
  const std::string content = bytes.substr(std::min(kChecksumSize, bytes.size()));
  if (!bytes.starts_with(checksum_of(key, content))) return std::nullopt;
  std::istringstream stream(content);
  LineArt line_art;
  cereal::BinaryInputArchive{stream}(line_art);
  // The time of the last change stands for that of the last use, which many disks do not record.
  utimes(file_for(key).c_str(), nullptr);
  return line_art;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

void Cache::store(uint64_t key, const LineArt& line_art) const try {
  if (folder_.empty()) return;
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(line_art);
  const std::string bytes = checksum_of(key, stream.view()) + stream.str();
  make_room(room_for(bytes.size()));
  write_file(file_for(key), bytes, Durability::unsynced);
} catch (const std::runtime_error&) {
  // A full or read-only disk costs only the time to trace again.
}

/// Looking at every file takes long. So a run does it only before it first stores something, frees
/// a sixteenth of the cache, and looks again when it has filled that.
void Cache::make_room(uint64_t bytes) const {
  const uint64_t reserve = most_bytes_ / 16;
  const uint64_t before = stored_bytes_.fetch_add(bytes);
  if (before == 0 || before / reserve != (before + bytes) / reserve) {
    trim_cache(folder_.parent_path(), most_bytes_ - std::min(reserve + bytes, most_bytes_));
  }
}

std::filesystem::path Cache::file_for(uint64_t key) const {
  return folder_ / fmt::format("{:016x}", key);
}

}  // namespace vecdoom::art
