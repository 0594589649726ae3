#pragma once

#include <vector>

#include "assets/wad/resources.hpp"
#include "sources/game/memory/level.hpp"

namespace vecdoom::game {

/// A player who is in the level.
struct PlayerBody {
  Address player = 0;
  Thing thing;
};

/// Fills in a Thing's or WeaponSprite's picture, which the WADs may lack.
template <typename Sprite>
void set_picture(Sprite& sprite, Name name, int32_t frame) {
  using layout::state::kBrightFrame;
  sprite.sprite = name;
  sprite.frame = static_cast<char>('A' + (frame & (kBrightFrame - 1)));
  sprite.bright = (frame & kBrightFrame) != 0;
}

/// Reads a level's things, and numbers each for as long as it lasts.
class ThingReader {
 public:
  ThingReader(const Memory& memory, const Catalog& catalog, const wad::Resources& resources)
      : memory_(memory), catalog_(catalog), resources_(resources) {}

  /// Adds all things to `things`, and returns the players in the order of their numbers.
  std::vector<PlayerBody> read(const Level& level, const Record& sectors,
                               std::vector<Thing>& things);

 private:
  struct Known {
    Address address = 0;
    uint32_t id = 0;
    bool is_met = false;                          // in this reading
    std::pair<int32_t, int32_t> picture{-1, -1};  // the engine's sprite and frame when last read
    bool has_picture = false;                     // whether the WADs have that one
  };

  /// Of the engine's struct, which lies in `record` from `start` on.
  Thing read_thing(Known& known, const Record& record, size_t start, uint32_t sector) const;

  const Memory& memory_;
  const Catalog& catalog_;
  const wad::Resources& resources_;
  std::vector<Known> known_;  // by address
  std::vector<Address> addresses_;
  Gathered expected_;
  uint32_t last_id_ = 0;
};

}  // namespace vecdoom::game
