#include "sources/game/memory/level.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

/// The one that the engine's numbers name comes first. A patch may have given it any other name.
std::vector<Name> likely_maps(const LoadedLevel& level, const wad::Archive& archive) {
  const bool has_episodes = std::ranges::any_of(archive.lumps(), [&](const wad::Lump& lump) {
    return lump.name == Name("E1M1") && lump.file == archive.lumps().front().file;
  });
  const Name numbered(fmt::format("MAP{:02}", level.number));
  const Name episodic(fmt::format("E{}M{}", level.episode, level.number));
  std::vector<Name> maps = wad::map_names(archive);
  for (const Name name : {has_episodes ? numbered : episodic, has_episodes ? episodic : numbered}) {
    std::ranges::stable_partition(maps, [&](Name map) { return map == name; });
  }
  return maps;
}

/// Spares loading most maps: the number of sides follows from the size of their lump.
bool has_side_count(const wad::Archive& archive, Name map, size_t count) {
  constexpr size_t kSidesAfterMarker = 3;
  constexpr size_t kStoredSideSize = 30;
  const size_t index = &archive.require(map) - archive.lumps().data() + kSidesAfterMarker;
  return index < archive.lumps().size() &&
         archive.lumps()[index].bytes.size() / kStoredSideSize == count;
}

bool sectors_match(const Memory& memory, const SectorLayout& fields, const LoadedLevel& level,
                   const wad::Map& map) {
  if (std::ssize(map.sectors) != level.sector_count) return false;
  const Record sectors = memory.read(level.sectors, map.sectors.size() * fields.size);
  for (size_t i = 0; i < map.sectors.size(); ++i) {
    const auto tag = sectors.at<uint16_t>(i * fields.size + fields.tag);
    if (tag != map.sectors[i].tag) return false;
  }
  return true;
}

bool sides_match(const Memory& memory, const Layout& layout, const LoadedLevel& level,
                 const wad::Map& map) {
  const Record sides = memory.read(level.sides, map.sides.size() * layout.side.size);
  for (size_t i = 0; i < map.sides.size(); ++i) {
    if (map.sides[i].sector == wad::kNoIndex) continue;
    const Address sector = level.sectors + Address{map.sides[i].sector} * layout.sector.size;
    if (sides.at<Address>(i * layout.side.size + layout.side.sector) != sector) return false;
  }
  return true;
}

}  // namespace

LoadedLevel read_loaded_level(const Memory& memory, const LevelLayout& layout) {
  return {.episode = memory.at(layout.episode),
          .number = memory.at(layout.map),
          .sectors = memory.at<Address>(layout.sectors),
          .sector_count = memory.at(layout.sector_count),
          .sides = memory.at<Address>(layout.sides),
          .side_count = memory.at(layout.side_count)};
}

wad::Map prove_level(const Memory& memory, const Layout& layout, const LoadedLevel& level,
                     const wad::Archive& archive) {
  std::string unusable;
  for (const Name name : likely_maps(level, archive)) {
    if (!has_side_count(archive, name, level.side_count)) continue;
    wad::Map map;
    try {
      map = wad::load_map(archive, name);
    } catch (const Error& error) {
      unusable = error.what();  // which matters only if no other map is the one
      continue;
    }
    if (sectors_match(memory, layout.sector, level, map) &&
        sides_match(memory, layout, level, map)) {
      return map;
    }
  }
  if (!unusable.empty()) throw Error(unusable);
  throw UnknownEngine("the level in its memory is no map of the WADs given by --iwad and --file");
}

SurveyPlan plan_survey(const Memory& memory, const Layout& layout, const LoadedLevel& level) {
  const LevelLayout& variables = layout.level;
  return {.is_new = true,
          .sectors = {level.sectors, level.sector_count, memory.address_of(variables.sectors),
                      memory.address_of(variables.sector_count)},
          .sides = {level.sides, level.side_count, memory.address_of(variables.sides),
                    memory.address_of(variables.side_count)},
          .sector = layout.sector,
          .side = layout.side,
          .thing = layout.thing};
}

}  // namespace vecdoom::game
