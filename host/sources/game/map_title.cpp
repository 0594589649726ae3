#include "sources/game/map_title.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sources/game/launcher/first_map.hpp"

namespace vecdoom::game {
namespace {

/// Doom numbers these from 0: WILV00 is E1M1's, and CWILV00 is MAP01's.
Name usual_title_picture(Name map) {
  const std::optional<MapNumber> number = number_of_map(map);
  if (!number) return {};
  if (number->episode) return Name(fmt::format("WILV{}{}", *number->episode - 1, number->map - 1));
  return Name(fmt::format("CWILV{:02}", number->map - 1));
}

}  // namespace

MapTitle title_of(Name map, const wad::Resources& resources) {
  MapTitle title{map.printable(), usual_title_picture(map)};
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
