#pragma once

#include <array>
#include <span>
#include <vector>

#include "vectorize/line_clipper.hpp"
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

/// What is the same for all the tiles of a surface.
struct SurfaceView {
  float area = 0;     // as in TexelLookup
  float detail = 1;   // as in DrawContext
  float nearest = 0;  // the least depth at which the surface can show
  ScreenPoint low;    // the corners of the box that it shows in
  ScreenPoint high;

  static SurfaceView within(const Box& bounds, float area, float detail, float nearest) {
    const Box box = bounds.grown(1);
    return {area, detail, nearest, center_of({box.left, box.top}),
            center_of({box.right, box.bottom})};
  }
};

/// A SegmentPack on the screen.
struct ProjectedPack {
  SegmentPack::Lanes from_x, from_y, to_x, to_y, haze, merit;
  uint32_t shown = 0;     // a bit for each piece that is large enough, and not outside the box
  uint32_t too_near = 0;  // and for each that reaches toward the eye, so has no ends on the screen
};

ProjectedPack project(const SegmentPack& pack, const TexelPlane& tile, const SurfaceView& view);

/// Draws the part of a line that lies at `depth` or farther.
void draw_beyond(LineClipper& clipper, float depth, Projected from, Projected to,
                 const LineStyle& line_style);

/// Draws the pieces that show, each in `style_for(color, haze, merit)`. One that is shorter than a
/// pixel or two is merged with the next of its stroke.
template <typename StyleFor>
void draw_pack(LineClipper& clipper, const SegmentPack& pack, const TexelPlane& tile,
               const SurfaceView& view, StyleFor style_for) {
  const float shortest_step = 2 / view.detail;
  const ProjectedPack seen = project(pack, tile, view);
  const uint32_t mergeable = pack.continued & (seen.shown & ~seen.too_near) >> 1;
  for (uint32_t lanes = seen.shown; lanes != 0; lanes &= lanes - 1) {
    int i = std::countr_zero(lanes);
    const LineStyle line_style = style_for(pack.colors[i], seen.haze[i], seen.merit[i]);
    if ((seen.too_near >> i & 1) != 0) {
      draw_beyond(clipper, view.nearest, tile.at({pack.from_u[i], pack.from_v[i]}),
                  tile.at({pack.to_u[i], pack.to_v[i]}), line_style);
      continue;
    }
    const ScreenPoint from{seen.from_x[i], seen.from_y[i]};
    const auto to = [&] { return ScreenPoint{seen.to_x[i], seen.to_y[i]}; };
    for (; steps_between(from, to()) < shortest_step && (mergeable >> i & 1) != 0; ++i) {
      lanes &= lanes - 1;
    }
    clipper.line(from, to(), line_style);
  }
}

}  // namespace vecdoom::vectorize
