#pragma once

#include "assets/art/source.hpp"

namespace vecdoom::art {

/// A drawing's strokes come in this order.
enum class StrokeRole : uint8_t { accent, line, shading };

inline StrokeRole role_of(const Stroke& stroke) {
  if (stroke.accent) return StrokeRole::accent;
  return stroke.shading ? StrokeRole::shading : StrokeRole::line;
}

/// The last step for traced and hand-drawn art alike. It puts strokes in order and on the
/// tile, and works out all that follows from the lines: gaps and significances.
/// Numbers are rounded to what an SVG file holds, so that a file read back is the same drawing.
void finalize(LineArt& line_art, Use use);

}  // namespace vecdoom::art
