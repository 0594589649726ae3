#pragma once

#include <optional>

#include "assets/wad/map.hpp"
#include "sources/game/memory/catalog.hpp"
#include "sources/game/memory/globals.hpp"
#include "sources/game/memory/layout.hpp"

namespace vecdoom::game {

/// A map of the WAD, and where the engine keeps its copy.
struct Level {
  wad::Map map;
  layout::EngineLayout engine;
  Block vertices;
  Block sectors;
  Block sides;
  /// The variables that point at a map's entry in the WADs' directory. Only these tell two maps of
  /// one shape apart.
  std::vector<Pointer> markers;

  /// The proof: the blocks are still in use, every vertex is where the map has it, every side
  /// points at the sector that the map gives it, and no marker has moved. Vertices and sides are
  /// read only if the engine has allocated since the last proof, so that the level `may_be_new`.
  bool is_loaded(const Memory& memory, bool may_be_new) const;
};

/// The level that the engine has loaded, if it has one. Throws UnknownEngine if that is no map of
/// the archive in any known layout. `old_markers` are those of the level before.
std::optional<Level> find_level(const Memory& memory, const Halt& halt, const Globals& globals,
                                const wad::Archive& archive, std::span<const Pointer> old_markers);

}  // namespace vecdoom::game
