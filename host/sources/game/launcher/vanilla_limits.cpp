#include "sources/game/launcher/vanilla_limits.hpp"

#include <algorithm>

#include "renderer/renderer.hpp"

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
  // The last block's list may lie past where 15 bits reach, if it starts within.
  return lump.name == Name("BLOCKMAP") && lump.bytes.size() >= kSmallest &&
         lump.bytes.size() <= kLargest + kSmallest * kSmallest;
}

bool scrolls_too_much(const wad::Map& map) {
  constexpr uint16_t kScroller = 48;
  constexpr int kMostScrollers = 64;
  return std::ranges::count(map.lines, kScroller, &wad::Line::special) > kMostScrollers;
}

bool lacks_art(const wad::Map& map, const wad::Resources& resources) {
  const auto is_missing = [&](Name texture) {
    return !texture.empty() && !texture.view().starts_with('-') &&
           resources.textures().find(texture) == nullptr;
  };
  return std::ranges::any_of(map.sides, [&](const wad::Side& side) {
    return is_missing(side.upper) || is_missing(side.middle) || is_missing(side.lower);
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
                      renderer::Renderer& renderer) {
  if (!map.has_vanilla_nodes) return "has extended nodes";
  if (has_too_many_parts(map)) return "is too large for vanilla Doom";
  if (!has_usable_blockmap(resources.archive(), map.name))
    return "has no blockmap that vanilla Doom can use";
  if (lacks_art(map, resources)) return "names a texture that the WADs lack";
  if (scrolls_too_much(map)) return "has more scrolling walls than vanilla Doom allows";
  if (overflows_renderer(map, renderer)) return "has views with too many planes for vanilla Doom";
  return nullptr;
}

}  // namespace

std::string excess_over_vanilla(const wad::Resources& resources) {
  const wad::Archive& archive = resources.archive();
  renderer::Renderer renderer(resources, kDoomSize);
  for (const Name name : wad::map_names(archive)) {
    if (archive.require(name).file == archive.lumps().front().file) continue;
    try {
      const char* const excess = excess_of(wad::load_map(archive, name), resources, renderer);
      if (excess != nullptr) return fmt::format("{} {}", name.printable(), excess);
    } catch (const Error&) {
      continue;  // No engine plays a damaged map, and the others may still be played.
    }
  }
  return {};
}

}  // namespace vecdoom::game
