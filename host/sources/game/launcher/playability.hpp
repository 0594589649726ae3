#pragma once

#include "assets/wad/archive.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

// A stock engine trusts its maps: given a bad one, it crashes or hangs and does not say why.

/// Throws an Error if the map is damaged, or in a form that the engine cannot load.
void require_playable(Name map, const Options& options, const wad::Archive& archive);

/// A line to follow the news of an engine's failure, with its likely cause in the WADs, or "".
std::string suspicion(const Options& options, const wad::Archive& archive);

}  // namespace vecdoom::game
