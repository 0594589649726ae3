#include "vectorize/line_buffer.hpp"

#include <bit>

namespace vecdoom::vectorize {

void LineBuffer::clear() {
  for (std::vector<Line>& lines : lines_) lines.clear();
  ranks_.clear();
}

void LineBuffer::remove_repeated_structure() {
  std::vector<Line>& lines = lines_[static_cast<size_t>(VectorKind::structure)];
  constexpr uint64_t kFree = UINT64_MAX;
  seen_.assign(std::bit_ceil(2 * lines.size() + 1), kFree);
  std::erase_if(lines, [&](const Line& line) {
    const Vector& vector = line.vector;
    const auto ends =
        std::bit_cast<uint64_t>(std::array{vector.x0, vector.y0, vector.x1, vector.y1});
    for (size_t slot = ends * 0x9e3779b97f4a7c15 >> 40;; ++slot) {
      uint64_t& entry = seen_[slot & (seen_.size() - 1)];
      if (entry == ends) return true;
      if (entry != kFree) continue;
      entry = ends;
      return false;
    }
  });
}

/// The rank of the best line that there is no room for, or 0 if there is room for all.
float LineBuffer::cutoff_for(size_t room) {
  size_t count = 0;
  for (const std::vector<Line>& lines : lines_) count += lines.size();
  if (count <= room) return 0;
  if (ranks_.empty()) {
    for (const std::vector<Line>& lines : lines_) {
      for (const Line& line : lines) ranks_.push_back(line.rank);
    }
  }
  const auto first_out = ranks_.begin() + static_cast<ptrdiff_t>(room);
  std::nth_element(ranks_.begin(), first_out, ranks_.end(), std::greater());
  return *first_out;
}

void LineBuffer::select(size_t max_vectors, float view_brightness, VectorList& list) {
  const std::span<const Vector> hud = std::span(hud_).first(std::min(hud_.size(), max_vectors));
  list.vectors.assign(hud.begin(), hud.end());
  const float cutoff = cutoff_for(max_vectors - hud.size());

  // Raising the cutoff is the same as asking more pixels of every detail: the fade moves with it.
  constexpr float kFadedBrightness = 0.2F;
  const float fade_start = std::clamp(cutoff, rank::kFaintest, rank::kBestDecoration);
  const float fade_slope =
      (1 - kFadedBrightness) / (fade_start * (rank::kFull / rank::kFaintest - 1));
  for (size_t kind = 0; kind < lines_.size(); ++kind) {
    const size_t before = list.vectors.size();
    for (const Line& line : lines_[kind]) {
      if (line.rank <= cutoff) continue;
      const float fade =
          line.rank >= rank::kOutline
              ? 1
              : std::min(kFadedBrightness + (line.rank - fade_start) * fade_slope, 1.0F);
      list.vectors.emplace_back(line.vector).color =
          shade(static_cast<Hue>(line.vector.color), line.brightness * fade * view_brightness);
    }
    list.left_out[kind] =
        static_cast<uint32_t>(lines_[kind].size() - (list.vectors.size() - before));
  }
  list.left_out[static_cast<size_t>(VectorKind::hud)] =
      static_cast<uint32_t>(hud_.size() - hud.size());
}

}  // namespace vecdoom::vectorize
