#pragma once

// What the specials of lines and sectors mean for the player, who is shown signs for them.

#include "assets/wad/map.hpp"
#include "frame/visibility.hpp"
#include "renderer/rules.hpp"

namespace vecdoom::renderer {

Lock lock_of(const wad::Line& line, Rules rules);

/// A door, lift or switch that answers the Use key.
bool is_worked_by_hand(const wad::Line& line, Rules rules);

/// Its floor hurts or kills a player who stands on it.
bool is_harmful(const wad::Sector& sector, Rules rules);

}  // namespace vecdoom::renderer
