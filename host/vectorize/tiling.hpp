#pragma once

#include <optional>

#include "vectorize/pattern.hpp"
#include "vectorize/pen.hpp"
#include "vectorize/perspective.hpp"

namespace vecdoom::vectorize {

/// How a surface wears its pattern.
struct Finish {
  VectorKind kind = VectorKind::wall;
  uint32_t owner = 0;
  float brightness = 1;    // of ordinary strokes, before haze
  std::optional<Hue> hue;  // in place of the strokes' own
  bool repeats_down = true;
};

/// Lays a pattern over a plane of the world, tile by tile, within the pen's territory. That only
/// limits which tiles are tried: the pen decides what is seen of them.
void draw_tiles(Pen& pen, const Pattern& pattern, const TexelPlane& plane,
                const TexelLookup& lookup, const Finish& finish);

/// Draws a stroke whose points `to_screen` places. Points closer than a pixel or two are merged.
template <typename ToScreen>
void draw_polyline(Pen& pen, std::span<const art::TexelPoint> points, ToScreen to_screen,
                   const Ink& ink, Overlap known = Overlap::some) {
  constexpr float kShortestStep = 2;
  ScreenPoint from = to_screen(points.front());
  for (size_t i = 1; i < points.size(); ++i) {
    const ScreenPoint to = to_screen(points[i]);
    if (steps_between(from, to) < kShortestStep && i + 1 < points.size()) continue;
    if (known == Overlap::all) {
      pen.draft.add(nearest_pixel(from), nearest_pixel(to), ink);
    } else {
      pen.line(from, to, ink);
    }
    from = to;
  }
}

}  // namespace vecdoom::vectorize
