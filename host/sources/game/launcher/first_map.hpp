#pragma once

#include <optional>

#include "assets/wad/archive.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// A map as the engines count it. Doom II's maps have no episode.
struct MapNumber {
  std::optional<int> episode;
  int map = 1;

  Name name() const;
};

/// Nothing if the name is neither ExMy nor MAPxx, so that no engine can start on that map.
std::optional<MapNumber> number_of_map(Name name);

/// True if the IWAD's maps are named MAP01 onward.
bool is_doom2(const wad::Archive& archive);

/// The map that the warp or the demo starts on; nothing for a game that starts at its title.
/// Throws an Error if the WADs have no map to warp to, or if the demo is none.
std::optional<MapNumber> first_map(const Options& options, const wad::Archive& archive);

}  // namespace vecdoom::game
