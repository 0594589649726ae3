#pragma once

#include "assets/art/strokes.hpp"
#include "assets/wad/image.hpp"

namespace vecdoom::art {

/// A picture that is nothing but large letters, such as a level's name, as the letters' borders.
LineArt trace_caption(const wad::Image& image, const Palette& palette);

}  // namespace vecdoom::art
