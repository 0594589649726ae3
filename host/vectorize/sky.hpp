#pragma once

#include "vectorize/draw_context.hpp"

namespace vecdoom::vectorize {

/// The sky is a cylinder around the eye: it turns with the view but never comes nearer.
void draw_sky(const DrawContext& context, uint32_t plane_index);

}  // namespace vecdoom::vectorize
