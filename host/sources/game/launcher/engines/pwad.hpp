#pragma once

#include "assets/wad/lump.hpp"

namespace vecdoom::game {

/// The bytes of a PWAD that holds these lumps.
std::string pwad_of(std::span<const wad::Lump> lumps);

}  // namespace vecdoom::game
