#pragma once

#include "vectorize/draw_context.hpp"
#include "vectorize/faces.hpp"

namespace vecdoom::vectorize {

// Where a step has no texture, Doom floods the gap with the floor or ceiling beyond it. Mappers
// hide pits and lifts so, and the edges that the flood swallows must not be drawn.

bool has_untextured_step(const Visibility& visibility);

/// Makes the clipper's surface the face's window, less the columns in which one visplane key, that
/// of the front sector's `height` and `flat`, lies on both sides of the edge at that height.
void set_unflooded_window(const DrawContext& context, const Face& face, Fixed height, Name flat);

}  // namespace vecdoom::vectorize
