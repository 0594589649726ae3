#pragma once

#include <vector>

#include "sources/game/memory/player_reader.hpp"
#include "sources/game/memory/sector_reader.hpp"
#include "sources/game/memory/side_reader.hpp"
#include "sources/game/memory/thing_reader.hpp"

namespace vecdoom::game {

/// Reads a level from the engine's memory, tic after tic.
class LevelReader {
 public:
  struct Reading {
    Scene scene;
    /// The renderer or a noise has been through the viewer's sector in this tic.
    bool visited = false;
  };

  LevelReader(const Memory& memory, const Layout& layout, Catalog& catalog,
              const wad::Resources& resources, wad::Map map);
  LevelReader(const LevelReader&) = delete;
  LevelReader& operator=(const LevelReader&) = delete;

  /// Takes in the adapter's survey. It holds only what has changed, so none may be skipped.
  void apply_survey(const Halt& halt);

  /// Throws UnknownEngine if the things or the player make no sense.
  Reading read();

  /// What the player has seen of the map, and whether they have the computer map.
  Automap read_automap() const;

  /// Whether a message is on show, which read() takes down after a while.
  bool shows_message() const { return player_.shows_message(); }

 private:
  const Memory& memory_;
  const Layout& layout_;
  Catalog& catalog_;
  const wad::Map map_;
  SectorReader sectors_;
  SideReader sides_;
  ThingReader things_;
  PlayerReader player_;

  std::vector<SectorUpdate> sector_updates_;
  std::vector<SideUpdate> side_updates_;
  std::vector<ThingUpdate> thing_updates_;
};

}  // namespace vecdoom::game
