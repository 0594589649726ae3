#pragma once

#include <array>
#include <span>
#include <vector>

#include "vectorize/perspective.hpp"

namespace vecdoom::vectorize {

struct MeasuredStroke;

/// A stroke's colour, copied to lie beside its geometry in memory.
struct StrokeColor {
  float brightness = 1;
  Rgb color;
  bool accent = false;

  static StrokeColor of(const art::Stroke& stroke) {
    return {stroke.brightness, stroke.color, stroke.accent};
  }
};

/// For loops over lanes, which cannot shift by the lane's number and still be vectorized.
inline constexpr auto kLaneBits = [] {
  std::array<uint32_t, 16> bits{};
  for (size_t lane = 0; lane < bits.size(); ++lane) bits[lane] = 1U << lane;
  return bits;
}();

/// Straight pieces of a pattern's strokes, side by side so that they are projected together.
struct SegmentPack {
  static constexpr int kSize = 8;
  using Lanes = std::array<float, kSize>;

  Lanes from_u{}, from_v{}, to_u{}, to_v{};
  // Those of each piece's stroke. Unused lanes have no length, and so never show.
  Lanes center_u{}, center_v{}, direction_u{}, direction_v{}, gap{}, length{};
  std::array<StrokeColor, kSize> colors{};
  uint32_t continued = 0;  // a bit for each piece whose stroke goes on in the next
};

/// In the strokes' order.
std::vector<SegmentPack> pack_segments(std::span<const MeasuredStroke> strokes);

/// What decides whether packs are worth projecting, for kSize of them side by side.
struct PackExtents {
  static constexpr int kSize = 16;
  using Lanes = std::array<float, kSize>;

  Lanes low_u{}, low_v{}, high_u{}, high_v{};
  Lanes reach{};          // the greatest MeasuredStroke::reach() in each; 0 in an unused lane
  float later_reach = 0;  // and in these packs or any after them
};

std::vector<PackExtents> extents_of(std::span<const SegmentPack> packs);

/// A bit for each pack that has a stroke of more than `least_reach` and meets `seen`.
uint32_t packs_worth_projecting(const PackExtents& extents, float least_reach,
                                const TexelBox& seen);

}  // namespace vecdoom::vectorize
