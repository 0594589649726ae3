#pragma once

#include <unordered_map>

#include "assets/wad/resources.hpp"
#include "sources/game/memory/level.hpp"

namespace vecdoom::game {

/// Reads a level from the engine's memory, tic after tic.
class LevelReader {
 public:
  struct Reading {
    Scene scene;  // with the message only on the tic that the game posts it
    /// The renderer or a noise has been through the player's sector since the last reading.
    bool visited = false;
  };

  LevelReader(const Memory& memory, const Catalog& catalog, const wad::Resources& resources,
              Level level);

  bool is_loaded() const { return level_.is_loaded(memory_); }

  /// Throws UnknownEngine if the things or the player make no sense.
  Reading read();

 private:
  struct Viewer {
    Address player = 0;
    uint32_t sector = 0;
  };

  void read_sectors(const Record& sectors, Scene& scene) const;
  void read_sides(Scene& scene) const;
  Viewer read_things(const Record& sectors, Scene& scene);
  void read_player(const Viewer& viewer, Scene& scene) const;
  void read_weapon(const Record& player, Scene& scene) const;

  /// Fills in a Thing's or WeaponSprite's picture. False if the WADs have no such picture.
  template <typename Sprite>
  bool set_picture(Sprite& sprite, int32_t number, int32_t frame) const;

  const Memory& memory_;
  const Catalog& catalog_;
  const wad::Resources& resources_;
  Level level_;
  Name sky_;
  Record last_sectors_{0};
  std::unordered_map<Address, uint32_t> thing_ids_;
  uint32_t last_thing_id_ = 0;
};

}  // namespace vecdoom::game
