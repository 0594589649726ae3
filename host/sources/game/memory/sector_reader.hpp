#pragma once

#include <span>
#include <vector>

#include "sources/game/memory/catalog.hpp"

namespace vecdoom::game {

/// Keeps track of how a level's sectors differ from its map.
class SectorReader {
 public:
  SectorReader(const wad::Map& map, const Numbering& flats)
      : map_(map), flats_(flats), known_(map.sectors.size()) {}

  /// Once a tic.
  void apply(std::span<const SectorUpdate> updates);

  /// In the order of the sectors' numbers.
  const std::vector<SectorChange>& changes() const { return changes_; }

  /// Whether the renderer or a noise went through it in the last tic.
  bool was_visited(uint32_t sector) const { return known_[sector].visited_on == tic_; }

 private:
  struct Known {
    SectorUpdate state;
    int visited_on = 0;
    int floor_moved_on = 0;
    int ceiling_moved_on = 0;
  };

  SectorChange change_of(const Known& sector) const;

  const wad::Map& map_;
  const Numbering& flats_;
  int tic_ = 0;
  std::vector<Known> known_;
  std::vector<uint32_t> candidates_;
  std::vector<SectorChange> changes_;
};

}  // namespace vecdoom::game
