#pragma once

#include "vectorize/easel.hpp"
#include "vectorize/faces.hpp"

namespace vecdoom::vectorize {

// Each lays its surface's art where Doom paints the same texels.

void draw_wall_textures(const Easel& easel, const Face& face);
void draw_flat(const Easel& easel, uint32_t plane_index);

/// Also covers what lies behind the grate's solid parts.
void draw_grate(const Easel& easel, const Layer& layer);

}  // namespace vecdoom::vectorize
