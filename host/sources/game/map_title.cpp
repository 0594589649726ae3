#include "sources/game/map_title.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vecdoom::game {
namespace {

/// Doom numbers these from 0: WILV00 is E1M1's, and CWILV00 is MAP01's.
Name usual_title_picture(std::string_view map) {
  if (map.size() == 4 && map[0] == 'E' && map[2] == 'M') {
    return Name(fmt::format("WILV{}{}", map[1] - '1', map[3] - '1'));
  }
  if (map.size() != 5 || !map.starts_with("MAP")) return {};
  return Name(fmt::format("CWILV{:02}", 10 * (map[3] - '0') + (map[4] - '0') - 1));
}

}  // namespace

MapTitle title_of(Name map, const wad::Resources& resources) {
  MapTitle title{map.printable(), usual_title_picture(map.view())};
  const auto& infos = resources.map_infos();
  const auto info = std::ranges::find(infos, map, &wad::MapInfo::map);
  if (info != infos.end()) {
    if (!info->level_name.empty()) return {title.text + ": " + info->level_name};
    if (!info->title_picture.empty()) return {title.text, info->title_picture};
  }

  // The picture must come from the map's own file, or from one that is loaded over it.
  const wad::Lump* const lump = resources.archive().find(map);
  const wad::Lump* const picture = resources.archive().find(title.picture);
  if (lump == nullptr || picture == nullptr || (picture->file != lump->file && picture < lump)) {
    title.picture = {};
  }
  return title;
}

}  // namespace vecdoom::game
