#pragma once

#include "assets/wad/resources.hpp"

namespace vecdoom::game {

/// What the PWADs have that Chocolate Doom cannot play and Crispy Doom can, such as "MAP02 has
/// extended nodes"; or "". Views are tried from a few places only, so a map may still overflow.
std::string excess_over_vanilla(const wad::Resources& resources);

}  // namespace vecdoom::game
