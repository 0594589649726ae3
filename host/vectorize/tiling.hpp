#pragma once

#include "vectorize/draw_context.hpp"
#include "vectorize/stroke_style.hpp"

namespace vecdoom::vectorize {

/// How a surface wears its pattern.
struct SurfaceStyle {
  StrokeStyle strokes;  // with its `surface`
  float detail = 1;     // multiplies the frame's
  bool repeats_down = true;
};

/// Lays a pattern over a plane of the world, tile by tile, within the clipper's surface mask. That
/// only limits which tiles are tried: the clipper decides what is seen of them.
void draw_tiles(const DrawContext& context, const Pattern& pattern, const TexelPlane& plane,
                const TexelLookup& lookup, const SurfaceStyle& style);

}  // namespace vecdoom::vectorize
