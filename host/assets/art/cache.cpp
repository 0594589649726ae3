#include "assets/art/cache.hpp"

#include <cstring>

#include "base/error.hpp"
#include "base/files.hpp"

namespace vecdoom::art {
namespace {

struct Packer {
  std::string bytes;

  void copy(const void* value, size_t size) { bytes.append(static_cast<const char*>(value), size); }
  void fit(const auto& /*items*/, size_t /*count*/) const {}
};

struct Unpacker {
  std::string_view bytes;

  void copy(void* value, size_t size) {
    require(size);
    std::memcpy(value, bytes.data(), size);
    bytes.remove_prefix(size);
  }
  void fit(auto& items, size_t count) const {
    require(count);
    items.resize(count);
  }
  void require(size_t size) const {
    if (size > bytes.size()) fail("a cached drawing is cut short");
  }
};

/// The file's layout, for a Packer or an Unpacker.
void transfer(auto& file, auto& drawing) {
  const auto fields = [&](auto&... values) { (file.copy(&values, sizeof values), ...); };
  const auto list = [&](auto& items, const auto& transfer_item) {
    auto count = static_cast<uint32_t>(items.size());
    fields(count);
    file.fit(items, count);
    for (auto& item : items) transfer_item(item);
  };
  fields(drawing.size, drawing.hue);
  list(drawing.strokes, [&](auto& stroke) {
    fields(stroke.hue, stroke.brightness, stroke.gap, stroke.weight, stroke.accent, stroke.shading,
           stroke.endless);
    list(stroke.points, fields);
  });
  list(drawing.outlines, [&](auto& outline) {
    list(outline, [&](auto& point) { fields(point.at, point.significance, point.hue); });
  });
  list(drawing.shape, [&](auto& column) { list(column, fields); });
}

constexpr size_t kSealSize = 16;

/// Ties the bytes to their key, so that neither damage nor a misplaced file passes.
std::string seal_of(uint64_t key, std::string_view bytes) {
  return fmt::format("{:016x}", key ^ std::hash<std::string_view>{}(bytes));
}

}  // namespace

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
  Unpacker unpacker{std::string_view(bytes).substr(std::min(kSealSize, bytes.size()))};
  if (!bytes.starts_with(seal_of(key, unpacker.bytes))) return std::nullopt;
  LineArt drawing;
  transfer(unpacker, drawing);
  return drawing;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

void Cache::store(uint64_t key, const LineArt& drawing) const try {
  if (folder_.empty()) return;
  Packer packer;
  transfer(packer, drawing);
  write_file(file_for(key), seal_of(key, packer.bytes) + packer.bytes);
} catch (const std::runtime_error&) {
  // A full or read-only disk costs only the time to trace again.
}

std::filesystem::path Cache::file_for(uint64_t key) const {
  return folder_ / fmt::format("{:016x}", key);
}

}  // namespace vecdoom::art
