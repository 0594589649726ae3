#pragma once

#include "assets/wad/archive.hpp"

namespace vecdoom::game {

/// dsda-doom stops at two faults that Crispy Doom lives with: a title demo that it cannot read, and
/// an unknown texture on a line with special 242 or 260. Returns a PWAD that replaces the faulty
/// lumps, to be loaded last, or "" if there are none.
std::string dsda_repair_wad(const wad::Archive& archive);

}  // namespace vecdoom::game
