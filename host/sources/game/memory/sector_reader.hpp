#pragma once

#include <vector>

#include "sources/game/memory/level.hpp"

namespace vecdoom::game {

/// Reads how a level's sectors differ from its map, tic after tic.
class SectorReader {
 public:
  /// `sectors` is the engine's array of them.
  std::vector<SectorChange> read(const Level& level, const Catalog& catalog, const Record& sectors);

  /// Whether the renderer or a noise went through it between the last two readings.
  bool was_visited(uint32_t sector) const { return known_[sector].was_visited; }

 private:
  /// In the engine's numbers.
  struct State {
    Fixed floor;
    Fixed ceiling;
    int16_t floor_flat = 0;
    int16_t ceiling_flat = 0;
    int16_t light = 0;
    int16_t special = 0;

    friend bool operator==(const State&, const State&) = default;
  };

  struct Known {
    State state;
    int32_t visit = 0;
    bool was_visited = false;
    bool is_as_stored = false;
  };

  static SectorChange change_of(uint32_t id, const State& now, const State& before,
                                const wad::Sector& stored, const Numbering& flats);

  std::vector<Known> known_;
};

}  // namespace vecdoom::game
