#pragma once

#include <vector>

#include "assets/wad/map.hpp"
#include "renderer/rules.hpp"

namespace vecdoom::renderer {

/// For each line, whether it is a door, lift or switch that the player works by hand. What the
/// map's author hid stays hidden: a line that is marked secret, or looks like a wall beside it.
std::vector<bool> find_usable_lines(const wad::Map& map, Rules rules);

}  // namespace vecdoom::renderer
