#pragma once

#include "assets/art/source.hpp"
#include "assets/wad/image.hpp"

namespace vecdoom::art {

/// Turns raster art into lines. The same image always gives the same drawing.
LineArt trace(Use use, const wad::Image& image, const Palette& palette);

/// A wall on which whatever is lit in `image`, and not in the switch's `other` state, stands out.
LineArt trace_switch(const wad::Image& image, const wad::Image& other, const Palette& palette);

/// A picture shown at one known size, such as a title screen, a logo or a face. Everything is in
/// `strokes`, the silhouette first, in at most `segments` segments; `shape` is set too.
LineArt trace_picture(const wad::Image& image, const Palette& palette, int segments);

}  // namespace vecdoom::art
