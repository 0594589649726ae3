#pragma once

#include "frame/screen.hpp"
#include "vectorize/overlay/canvas.hpp"
#include "vectorize/overlay/picture_cache.hpp"

namespace vecdoom::overlay {

/// Draws a Screen from front to back: words and controls, then figures, then what lies behind.
void draw_screen(Canvas& canvas, const Screen& screen, PictureCache& pictures);

/// True if the screen has a menu or a question, which should stand out from all else.
bool asks_for_attention(const Screen& screen);

}  // namespace vecdoom::overlay
