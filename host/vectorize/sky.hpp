#pragma once

#include "vectorize/easel.hpp"

namespace vecdoom::vectorize {

/// The sky is a cylinder around the eye: it turns with the view but never comes nearer.
void draw_sky(const Easel& easel, uint32_t plane_index);

}  // namespace vecdoom::vectorize
