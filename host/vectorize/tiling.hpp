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

}  // namespace vecdoom::vectorize
