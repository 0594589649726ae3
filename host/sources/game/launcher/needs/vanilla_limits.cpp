#include <algorithm>

#include "renderer/renderer.hpp"
#include "sources/game/launcher/needs/signs.hpp"

namespace vecdoom::game {
namespace {

bool has_too_many_parts(const wad::Map& map) {
  constexpr size_t kMostIndices = INT16_MAX + 1;
  return std::max({map.sides.size(), map.segs.size(), map.vertices.size(), map.lines.size(),
                   map.subsectors.size()}) > kMostIndices;
}

bool has_usable_blockmap(const wad::Archive& archive, Name map) {
  constexpr size_t kAfterMarker = 10, kSmallest = 8, kLargest = 0x10000;
  const size_t index = &archive.require(map) - archive.lumps().data() + kAfterMarker;
  if (index >= archive.lumps().size()) return false;
  const wad::Lump& lump = archive.lumps()[index];
  // Offsets reach 64 KiB, but the last block's list may run a little past that.
  return lump.name == Name("BLOCKMAP") && lump.bytes.size() >= kSmallest &&
         lump.bytes.size() <= kLargest + kSmallest * kSmallest;
}

bool scrolls_too_much(const wad::Map& map) {
  constexpr uint16_t kScroller = 48;
  constexpr int kMostScrollers = 64;
  return std::ranges::count(map.lines, kScroller, &wad::Line::special) > kMostScrollers;
}

bool lacks_texture(const wad::Map& map, const wad::Resources& resources) {
  const auto is_missing = [&](Name texture) {
    return !texture.empty() && !texture.view().starts_with('-') &&
           resources.textures().find(texture) == nullptr;
  };
  return std::ranges::any_of(map.sides, [&](const wad::Side& side) {
    return is_missing(side.upper) || is_missing(side.middle) || is_missing(side.lower);
  });
}

bool lacks_flat(const wad::Map& map, const wad::Resources& resources) {
  return std::ranges::any_of(map.sectors, [&](const wad::Sector& sector) {
    return !resources.has_flat(sector.floor_flat) || !resources.has_flat(sector.ceiling_flat);
  });
}

bool is_vanilla_thing(int type) {
  constexpr auto kRanges = std::to_array<std::pair<int, int>>({{INT16_MIN, 89},
                                                               {2001, 2008},
                                                               {2010, 2015},
                                                               {2018, 2019},
                                                               {2022, 2026},
                                                               {2028, 2028},
                                                               {2035, 2035},
                                                               {2045, 2049},
                                                               {3001, 3006}});
  return std::ranges::any_of(
      kRanges, [&](const auto& range) { return type >= range.first && type <= range.second; });
}

/// Such as an editor's camera. Vanilla Doom stops at one, unless it appears at no skill.
bool has_unknown_thing(const wad::Map& map, const std::vector<int>& patched_types) {
  constexpr uint16_t kSkills = 7;
  return std::ranges::any_of(map.things, [&](const wad::MapThing& thing) {
    const int type = static_cast<int16_t>(thing.type);
    return (thing.flags & kSkills) != 0 && !is_vanilla_thing(type) &&
           std::ranges::find(patched_types, type) == patched_types.end();
  });
}

/// Vanilla Doom stops when the player steps into one.
bool has_unknown_sector_special(const wad::Map& map) {
  return std::ranges::any_of(map.sectors, [](const wad::Sector& sector) {
    return sector.special < 0 || sector.special == 6 || sector.special == 15 || sector.special > 17;
  });
}

/// Looks around from where things stand, since that is where the player will go.
bool overflows_renderer(const wad::Map& map, renderer::Renderer& renderer) {
  constexpr size_t kPlaces = 16, kMostPlanes = 128;
  Scene scene{.map = map.name, .things = std::vector<Thing>{}};
  for (size_t i = 0; i < map.things.size(); i += map.things.size() / kPlaces + 1) {
    scene.position = map.things[i].position;
    for (int side = 0; side < 4; ++side) {
      scene.angle = Angle::from_degrees(map.things[i].degrees + 90.0 * side);
      if (renderer.render(scene).planes.size() > kMostPlanes) return true;
    }
  }
  return false;
}

const char* excess_of(const wad::Map& map, const wad::Resources& resources,
                      const std::vector<int>& patched_types, renderer::Renderer& renderer) {
  if (!map.has_vanilla_nodes) return "has extended nodes";
  if (has_too_many_parts(map)) return "is too large for vanilla Doom";
  if (!has_usable_blockmap(resources.archive(), map.name))
    return "has no blockmap that vanilla Doom can use";
  if (lacks_texture(map, resources)) return "names a texture that the WADs lack";
  if (lacks_flat(map, resources)) return "names a flat that the WADs lack";
  if (has_unknown_thing(map, patched_types)) return "has a thing that vanilla Doom does not know";
  if (has_unknown_sector_special(map))
    return "has a sector special that vanilla Doom does not know";
  if (scrolls_too_much(map)) return "has more scrolling walls than vanilla Doom allows";
  if (overflows_renderer(map, renderer)) return "has views with too many planes for vanilla Doom";
  return nullptr;
}

}  // namespace

std::optional<Sign> vanilla_limit_sign(const wad::Resources& resources,
                                       const std::vector<int>& patched_thing_types) {
  const wad::Archive& archive = resources.archive();
  renderer::Renderer renderer(resources, kDoomSize);
  for (const Name name : wad::map_names(archive)) {
    if (!is_from_pwad(archive.require(name), archive)) continue;
    try {
      const char* const excess =
          excess_of(wad::load_map(archive, name), resources, patched_thing_types, renderer);
      if (excess == nullptr) continue;
      return Sign::of_engine(FeatureSet::limit_removing,
                             fmt::format("{} {}", name.printable(), excess));
    } catch (const Error&) {
      continue;  // No engine plays a damaged map, and the others may still be played.
    }
  }
  return std::nullopt;
}

}  // namespace vecdoom::game
