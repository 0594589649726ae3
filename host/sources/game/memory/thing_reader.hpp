#pragma once

#include <map>

#include "assets/wad/resources.hpp"
#include "sources/game/memory/level.hpp"

namespace vecdoom::game {

/// A player who is in the level.
struct PlayerBody {
  Address player = 0;
  Thing thing;
};

/// Fills in a Thing's or WeaponSprite's picture. False if the WADs have no such picture.
template <typename Sprite>
bool set_picture(Sprite& sprite, Name name, int32_t frame, const wad::Resources& resources) {
  using layout::state::kBrightFrame;
  sprite.sprite = name;
  sprite.frame = static_cast<char>('A' + (frame & (kBrightFrame - 1)));
  sprite.bright = (frame & kBrightFrame) != 0;
  return resources.sprites().frame(sprite.sprite, sprite.frame) != nullptr;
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
    uint32_t id = 0;
    size_t index = 0;      // among all, by address
    uint64_t reading = 0;  // the last that met it
  };

  const Memory& memory_;
  const Catalog& catalog_;
  const wad::Resources& resources_;
  std::map<Address, Known> known_;
  uint64_t readings_ = 0;
  uint32_t last_id_ = 0;
};

}  // namespace vecdoom::game
