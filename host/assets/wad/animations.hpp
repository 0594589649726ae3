#pragma once

#include <vector>

#include "assets/wad/resources.hpp"

namespace vecdoom::wad {

/// Textures or flats that are shown one after another.
struct Cycle {
  bool of_flats = false;
  std::vector<Name> frames;
};

/// The cycles of Boom's ANIMATED lump, if there is one. Those with an unknown end are left out.
std::vector<Cycle> read_animated(const Resources& resources);

/// The texture that a switch changes to or from, by Boom's SWITCHES lump or else by Doom's names:
/// SW2COMP for SW1COMP and the reverse. Empty for what is no switch.
Name other_switch_state(const Archive& archive, Name texture);

}  // namespace vecdoom::wad
