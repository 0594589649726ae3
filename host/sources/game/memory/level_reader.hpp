#pragma once

#include <vector>

#include "sources/game/memory/sector_reader.hpp"
#include "sources/game/memory/viewer.hpp"

namespace vecdoom::game {

/// Reads a level from the engine's memory, tic after tic.
class LevelReader {
 public:
  struct Reading {
    Scene scene;  // with the message only on the tic that the game posts it
    /// The renderer or a noise has been through the player's sector since the last reading.
    bool visited = false;
  };

  LevelReader(const Memory& memory, const Catalog& catalog, const Globals& globals,
              const wad::Resources& resources, Level level);

  bool is_loaded(bool may_be_new) const { return level_.is_loaded(memory_, may_be_new); }

  /// Throws UnknownEngine if the things or the player make no sense.
  Reading read();

 private:
  Name find_sky() const;
  std::vector<Address> find_changing_sides() const;
  void read_sides(Scene& scene);
  SideChange read_side(uint32_t id, const Record& record, size_t at) const;
  void read_player(const PlayerBody& body, bool has_company, Scene& scene);
  void read_weapon(const Record& player, Scene& scene) const;
  std::string take_message() const;

  const Memory& memory_;
  const Catalog& catalog_;
  const Globals& globals_;
  const wad::Resources& resources_;
  Level level_;
  Name sky_;
  SectorReader sectors_;
  ThingReader things_;
  ViewerFinder viewer_;
  Record sector_array_;
  std::vector<Address> changing_sides_;  // in rising order
  Gathered sides_;
  bool is_first_reading_ = true;
  bool is_deathmatch_ = false;
};

}  // namespace vecdoom::game
