#pragma once

#include "assets/art/strokes.hpp"
#include "assets/wad/image.hpp"

namespace vecdoom::art {

/// A picture that is nothing but large letters, such as a level's name, as a line for each row of
/// their faces. The borders of letters so small and heavy run together, and cannot be read.
LineArt trace_caption(const wad::Image& image, const Palette& palette);

}  // namespace vecdoom::art
