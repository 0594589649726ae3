#pragma once

#include "vectorize/overlay/screen_layout.hpp"

namespace vecdoom::overlay {

/// Draws the patches that are words or controls: a menu's items, cursor and sliders, and a tally.
void draw_controls(Canvas& canvas, const ScreenLayout& layout, const PictureCache& pictures);

}  // namespace vecdoom::overlay
