#pragma once

#include "assets/wad/map.hpp"
#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// What the engine's variables say of the level that it has loaded.
struct LoadedLevel {
  int32_t episode = 0;
  int32_t number = 0;
  Address sectors = 0;  // 0 until the first level
  int32_t sector_count = 0;
  Address sides = 0;
  int32_t side_count = 0;

  friend bool operator==(const LoadedLevel&, const LoadedLevel&) = default;
};

LoadedLevel read_loaded_level(const Memory& memory, const LevelLayout& layout);

/// The map of the archive that the level was loaded from. This is also the proof of the layout:
/// every sector must have that map's tag, and every side must point at that map's sector. Throws
/// UnknownEngine if no map passes.
wad::Map prove_level(const Memory& memory, const Layout& layout, const LoadedLevel& level,
                     const wad::Archive& archive);

/// Tells the adapter to survey a level that has been proved.
SurveyPlan plan_survey(const Memory& memory, const Layout& layout, const LoadedLevel& level);

}  // namespace vecdoom::game
