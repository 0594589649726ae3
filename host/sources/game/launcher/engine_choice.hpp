#pragma once

#include "assets/wad/resources.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// Returns `options` with the engine's path and its rules filled in. Unless the user has named
/// them, they are the most faithful installed engine, and the oldest rules, that play the content;
/// a note says what decided. Throws an Error if there is no such engine.
Options choose_engine(Options options, const wad::Resources& resources);

}  // namespace vecdoom::game
