#pragma once

#include "assets/art/tracer/accents.hpp"
#include "assets/wad/image.hpp"

namespace vecdoom::art {

/// A picture that is nothing but large letters, such as a level's name. Heavy letters are outlined
/// and dimly filled, and thin ones become their centre lines.
LineArt trace_caption(const wad::Image& image, const Palette& palette);

/// Rows of large letters in a pure colour that are painted on a picture, drawn as captions are.
Accents find_headings(const Raster& raster);

}  // namespace vecdoom::art
