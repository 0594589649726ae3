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
  Lanes side{};           // and the greatest MeasuredStroke::side()
  float later_reach = 0;  // in these packs or any after them
};

std::vector<PackExtents> extents_of(std::span<const SegmentPack> packs);

/// What a stroke of one tile needs, if it is to show.
struct StrokeDemands {
  TexelBox seen;            // it must meet this
  float reach = 0;          // at a depth of 1, and growing with its cube
  float side = 0;           // at a depth of 1, and growing with it
  float nearest = 1;        // the least depth
  Gradient depth{0, 0, 1};  // over the tile's texels
};

/// A bit for each pack that may have such a stroke.
uint32_t packs_worth_projecting(const PackExtents& extents, const StrokeDemands& demands);

}  // namespace vecdoom::vectorize
