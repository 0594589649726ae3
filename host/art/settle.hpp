#pragma once

#include "art/source.hpp"

namespace vecdoom::art {

/// The last step for traced and hand-drawn art alike. It puts accents first and strokes on the
/// tile, and works out all that follows from the lines: gaps and significances.
/// Numbers are rounded to what an SVG file holds, so that a file read back is the same drawing.
void settle(Drawing& drawing, Use use);

}  // namespace vecdoom::art
