#pragma once

#include "frame/vector_list.hpp"

// For lines that do not come from the vectorizer, and may be anywhere and of any colour.

namespace vecdoom {

/// The palette's entry that looks most like `color`.
uint8_t nearest_shade(Rgb color);

/// Appends the part of a line that is on the list's screen, if any, in the style of `vector`. Its
/// ends are in pixels, and must be finite.
void add_clipped(VectorList& list, ScreenPoint from, ScreenPoint to, Vector vector);

}  // namespace vecdoom
