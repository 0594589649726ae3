#pragma once

#include <optional>

#include "assets/wad/map.hpp"
#include "sources/game/memory/catalog.hpp"
#include "sources/game/memory/layout.hpp"

namespace vecdoom::game {

/// A map of the WAD, and where the engine keeps its copy.
struct Level {
  wad::Map map;
  layout::EngineLayout engine;
  Block vertices;
  Block sectors;
  Block sides;

  /// The proof: the blocks are still in use, every vertex is where the map has it, and every side
  /// points at the sector that the map gives it.
  bool is_loaded(const Memory& memory) const;
};

/// The level that the engine has loaded, if it has one. Throws UnknownEngine if that is no map of
/// the archive in any known layout.
std::optional<Level> find_level(const Memory& memory, const Halt& halt,
                                const wad::Archive& archive);

}  // namespace vecdoom::game
