#pragma once

#include "frame/hud.hpp"
#include "vectorize/overlay/canvas.hpp"

namespace vecdoom::overlay {

/// Health, armor and keys in the lower left corner, ammunition and weapons in the lower right.
/// The middle is left to the weapon.
void draw_hud(Canvas& canvas, const Hud& hud);

void draw_message(Canvas& canvas, std::string_view utf8);

/// In the top right corner.
void draw_statistics(Canvas& canvas, const LevelStatistics& statistics);

/// The font is ASCII. A letter of Latin-1 loses its accent, and any other is one question mark.
std::string without_accents(std::string_view utf8);

Tint tint_of(const Hud& hud);

}  // namespace vecdoom::overlay
