#pragma once

#include "vectorize/draw_context.hpp"
#include "vectorize/faces.hpp"

namespace vecdoom::vectorize {

// Each lays its surface's art where Doom paints the same texels.

void draw_wall_textures(const DrawContext& context, const Face& face);
void draw_flat(const DrawContext& context, uint32_t plane_index);

/// Also covers what lies behind the grate's solid parts.
void draw_grate(const DrawContext& context, const Layer& layer);

}  // namespace vecdoom::vectorize
