#pragma once

#include <string>
#include <vector>

#include "assets/wad/archive.hpp"
#include "base/error.hpp"

namespace vecdoom::wad {

/// What UMAPINFO says of one map's name and pictures. A name that it does not give is empty.
struct MapInfo {
  Name map;
  Name sky;              // a texture
  Name title_picture;    // the map's name on the tally
  Name episode_picture;  // the menu's item for an episode that starts with this map
  std::string level_name;
};

/// The entries of every UMAPINFO lump; a later entry for a map replaces an earlier one. A lump with
/// a syntax error gets a warning that names the line, and counts as far as that error.
std::vector<MapInfo> read_umapinfo(const Archive& archive, const WarningSink& warn);

}  // namespace vecdoom::wad
