#pragma once

#include "renderer/brush.hpp"
#include "renderer/projection.hpp"

namespace vecdoom::renderer {

/// Paints a floor or ceiling row by row, with the arithmetic of the frame's engine.
void paint_flat(const Visibility& visibility, const Plane& plane, wad::Bytes flat,
                const Projection& projection, Brush& brush);

}  // namespace vecdoom::renderer
