#pragma once

#include "assets/wad/resources.hpp"
#include "frame/palette.hpp"

namespace vecdoom::renderer {

/// The wash that comes nearest to what a colormap lump does to hues, compared with COLORMAP. Lines
/// have no palette index to look up, so they get this in its place.
Tint tint_of_colormap(const wad::Resources& resources, Name lump);

}  // namespace vecdoom::renderer
