#pragma once

#include <optional>

#include "vectorize/draw_context.hpp"

namespace vecdoom::vectorize {

/// How a surface wears its pattern.
struct SurfaceStyle {
  VectorKind kind = VectorKind::wall;
  uint32_t owner = 0;
  float brightness = 1;      // of ordinary strokes, before haze
  std::optional<Rgb> color;  // in place of the strokes' own
  bool repeats_down = true;
};

/// Lays a pattern over a plane of the world, tile by tile, within the clipper's surface mask. That
/// only limits which tiles are tried: the clipper decides what is seen of them.
void draw_tiles(const DrawContext& context, const Pattern& pattern, const TexelPlane& plane,
                const TexelLookup& lookup, const SurfaceStyle& style);

}  // namespace vecdoom::vectorize
