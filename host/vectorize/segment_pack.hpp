#pragma once

#include <array>
#include <span>
#include <vector>

#include "vectorize/perspective.hpp"

namespace vecdoom::vectorize {

struct MeasuredStroke;

/// Straight pieces of a pattern's strokes, side by side so that they are projected together.
struct SegmentPack {
  static constexpr int kSize = 16;
  using Lanes = std::array<float, kSize>;

  alignas(64) Lanes from_u{}, from_v{}, to_u{}, to_v{};
  Lanes radius{};  // half the way from end to end
  // The rest are those of each piece's stroke. Unused lanes have no reach, and so never show.
  Lanes center_u{}, center_v{}, reach{}, brightness{};
  Lanes along_u{}, along_v{};  // its direction times its length
  /// Red is in the second byte. The first is 1 for an accent.
  std::array<int32_t, kSize> color{};
};

/// What decides whether packs are worth projecting, for kSize of them side by side.
struct PackExtents {
  static constexpr int kSize = 16;
  using Lanes = std::array<float, kSize>;

  alignas(64) Lanes center_u{}, center_v{}, half_width{}, half_height{};
  Lanes reach{};          // the greatest MeasuredStroke::reach() in each; 0 in an unused lane
  Lanes side{};           // and the greatest MeasuredStroke::side()
  float later_reach = 0;  // in these packs or any after them
};

/// Strokes, piece by piece and in their order.
struct PackedStrokes {
  PackedStrokes() = default;
  explicit PackedStrokes(std::span<const MeasuredStroke> strokes);

  float greatest_reach() const { return extents.empty() ? 0 : extents.front().later_reach; }

  std::vector<SegmentPack> packs;
  std::vector<PackExtents> extents;
  TexelBox bounds;
  float greatest_side = 0;
};

}  // namespace vecdoom::vectorize
