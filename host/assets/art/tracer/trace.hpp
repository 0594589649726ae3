#pragma once

#include "assets/art/source.hpp"
#include "assets/wad/image.hpp"

namespace vecdoom::art {

/// Turns raster art into lines. The same image always gives the same drawing.
LineArt trace(Use use, const wad::Image& image, const Palette& palette);

/// Level hatching and a sprite's outline, made in a fraction of the time that trace() takes.
LineArt trace_draft(Use use, const wad::Image& image, const Palette& palette);

/// A wall on which whatever is lit in `image`, and not in the switch's `other` state, stands out.
LineArt trace_switch(const wad::Image& image, const wad::Image& other, const Palette& palette);

}  // namespace vecdoom::art
