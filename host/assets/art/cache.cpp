#include "assets/art/cache.hpp"

#include <xxhash.h>

#include <cereal/archives/binary.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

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
          line_art.outlines, line_art.shape);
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

Cache::Cache(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  if (folder.empty()) return;
  folder_ = folder / VECDOOM_TRACER_FINGERPRINT;
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days(30);
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const bool is_another_tracers =
        entry->path() != folder_ && entry->path().native().size() == folder_.native().size();
    if (is_another_tracers && entry->last_write_time(error) < long_ago)
      fs::remove_all(*entry, error);
  }
}

std::optional<LineArt> Cache::load(uint64_t key) const try {
  if (folder_.empty() || !is_regular_file(file_for(key))) return std::nullopt;
  const std::string bytes = read_file(file_for(key));
  const std::string content = bytes.substr(std::min(kChecksumSize, bytes.size()));
  if (!bytes.starts_with(checksum_of(key, content))) return std::nullopt;
  std::istringstream stream(content);
  LineArt line_art;
  cereal::BinaryInputArchive{stream}(line_art);
  return line_art;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

void Cache::store(uint64_t key, const LineArt& line_art) const try {
  if (folder_.empty()) return;
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(line_art);
  write_file(file_for(key), checksum_of(key, stream.view()) + stream.str());
} catch (const std::runtime_error&) {
  // A full or read-only disk costs only the time to trace again.
}

std::filesystem::path Cache::file_for(uint64_t key) const {
  return folder_ / fmt::format("{:016x}", key);
}

}  // namespace vecdoom::art
