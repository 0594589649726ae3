#include "sources/game/memory/level.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

bool vertices_match(const Memory& memory, const Level& level) {
  const size_t count = level.map.vertices.size();
  const size_t size = level.engine.vertex_size;
  const Record vertices = memory.read(level.vertices.data, count * size);
  for (size_t i = 0; i < count; ++i) {
    const MapPoint point{vertices.at<Fixed>(i * size + layout::vertex::kX),
                         vertices.at<Fixed>(i * size + layout::vertex::kY)};
    if (point != level.map.vertices[i]) return false;
  }
  return true;
}

bool sides_match(const Memory& memory, const Level& level) {
  const size_t size = level.engine.side_size;
  const Record sides = memory.read(level.sides.data, level.map.sides.size() * size);
  for (size_t i = 0; i < level.map.sides.size(); ++i) {
    if (level.map.sides[i].sector == wad::kNoIndex) continue;
    const Address sector =
        level.sectors.data + level.map.sides[i].sector * level.engine.sector_size;
    if (sides.at<Address>(i * size + layout::side::kSector) != sector) return false;
  }
  return true;
}

std::vector<Block> blocks_for(const std::vector<Block>& blocks, size_t size) {
  std::vector<Block> fitting;
  std::ranges::copy_if(blocks, std::back_inserter(fitting),
                       [&](const Block& block) { return block.could_hold(size); });
  return fitting;
}

/// Tries the blocks as the arrays of `level`, and leaves it with those that fit.
bool place(const Memory& memory, const std::vector<Block>& blocks, Level& level) {
  const wad::Map& map = level.map;
  const auto are_sides = [&](const Block& block) {
    level.sides = block;
    return sides_match(memory, level);
  };
  const auto sides = blocks_for(blocks, map.sides.size() * level.engine.side_size);
  const auto are_sectors = [&](const Block& block) {
    level.sectors = block;
    return std::ranges::any_of(sides, are_sides);
  };
  // Extended nodes add vertices of their own after the map's.
  const auto are_vertices = [&](const Block& block) {
    level.vertices = block;
    return block.size >= map.vertices.size() * level.engine.vertex_size &&
           vertices_match(memory, level);
  };
  const auto sectors = blocks_for(blocks, map.sectors.size() * level.engine.sector_size);
  return std::ranges::any_of(sectors, are_sectors) && std::ranges::any_of(blocks, are_vertices);
}

/// Spares loading most maps: the number of sides follows from the size of their lump.
bool could_be_loaded(const wad::Archive& archive, Name map, const std::vector<Block>& blocks) {
  constexpr size_t kSidesAfterMarker = 3;
  constexpr size_t kStoredSideSize = 30;
  const size_t index = &archive.require(map) - archive.lumps().data() + kSidesAfterMarker;
  if (index >= archive.lumps().size()) return false;
  const size_t count = archive.lumps()[index].bytes.size() / kStoredSideSize;
  return std::ranges::any_of(layout::kEngines, [&](const layout::EngineLayout& engine) {
    return !blocks_for(blocks, count * engine.side_size).empty();
  });
}

/// Brings the maps that the engine's variables point at to the front, and returns those variables.
/// Crispy Doom keeps one for the last game loaded, so one that has just moved counts for most.
std::vector<Pointer> favour_marked(std::vector<Name>& maps, const Memory& memory,
                                   const Globals& globals, std::span<const Pointer> old_markers) {
  std::vector<Pointer> pointers = globals.heap_pointers();
  std::ranges::stable_partition(
      pointers, [&](Pointer pointer) { return std::ranges::count(old_markers, pointer) != 0; });
  std::vector<Address> targets(pointers.size());
  std::ranges::transform(pointers, targets.begin(), &Pointer::target);
  Gathered names;
  memory.gather(targets, Name::kMaxLength, names);

  std::vector<Pointer> markers;
  for (size_t i = 0; i < pointers.size(); ++i) {
    const auto map = std::ranges::find(maps, Name(names.record.bytes().substr(names.starts[i])));
    if (map == maps.end()) continue;
    std::rotate(maps.begin(), map, map + 1);
    markers.push_back(pointers[i]);
  }
  return markers;
}

}  // namespace

bool Level::is_loaded(const Memory& memory, bool may_be_new) const {
  const auto in_use = [&](const Block& block) { return block_at(memory, block.data) == block; };
  const auto holds = [&](Pointer marker) {
    return memory.at<Address>(marker.variable) == marker.target;
  };
  return std::ranges::all_of(markers, holds) && in_use(vertices) && in_use(sectors) &&
         in_use(sides) &&
         (!may_be_new || (vertices_match(memory, *this) && sides_match(memory, *this)));
}

std::optional<Level> find_level(const Memory& memory, const Halt& halt, const Globals& globals,
                                const wad::Archive& archive, std::span<const Pointer> old_markers) {
  const std::vector<Block> blocks = blocks_tagged(memory, halt, layout::block::kLevelTag);
  if (blocks.empty()) return std::nullopt;

  std::vector<Name> maps = wad::map_names(archive);
  Level level{.markers = favour_marked(maps, memory, globals, old_markers)};
  std::string unusable;
  for (const Name name : maps) {
    if (!could_be_loaded(archive, name, blocks)) continue;
    try {
      level.map = wad::load_map(archive, name);
    } catch (const Error& error) {
      unusable = error.what();  // which matters only if no other map is the one
      continue;
    }
    for (const layout::EngineLayout& engine : layout::kEngines) {
      level.engine = engine;
      if (place(memory, blocks, level)) return level;
    }
  }
  if (!unusable.empty()) throw Error(unusable);
  throw UnknownEngine("the level in its memory is no map of the WADs given by --iwad and --file");
}

}  // namespace vecdoom::game
