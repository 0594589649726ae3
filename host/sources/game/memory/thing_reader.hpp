#pragma once

#include <array>
#include <bitset>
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
  ThingReader(const Memory& memory, const Catalog& catalog, const wad::Resources& resources);

  /// Adds all things to `things`, and returns the players in the order of their numbers.
  std::vector<PlayerBody> read(const Level& level, const Record& sectors,
                               std::vector<Thing>& things);

 private:
  struct Known {
    Address address = 0;
    uint32_t id = 0;
    bool is_met = false;  // in this reading
  };

  uint16_t& likely_index(Address address);

  /// In `addresses_`, or else its size.
  size_t index_of(Address address);

  /// Of the engine's struct, which lies in `record` from `start` on.
  Thing read_thing(uint32_t id, const Record& record, size_t start, uint32_t sector) const;
  bool has_picture(const Record& record, size_t start) const;

  const Memory& memory_;
  const Catalog& catalog_;
  std::vector<std::bitset<32>> frames_in_wads_;  // by the engine's number for the sprite
  std::vector<Known> known_;                     // by address
  std::vector<Address> addresses_;
  std::array<uint16_t, 2048> likely_indices_{};  // spares nearly every binary search
  Gathered expected_;
  uint32_t last_id_ = 0;
};

}  // namespace vecdoom::game
