#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace vecdoom {

enum class HudLayout : uint8_t { full, minimal, hidden };

/// How far the player has got in a level.
struct LevelStatistics {
  struct Count {
    int32_t found = 0;
    int32_t total = 0;

    friend bool operator==(Count, Count) = default;
  };

  Count kills;
  Count items;
  Count secrets;
  int32_t seconds = 0;

  friend bool operator==(const LevelStatistics&, const LevelStatistics&) = default;
};

/// What the player knows about themselves. Numbering follows Doom's.
struct Hud {
  int32_t health = 0;
  int32_t armor = 0;
  std::array<int32_t, 4> ammo{};  // bullets, shells, cells, rockets
  /// 0 fist, 1 pistol, 2 shotgun, 3 chaingun, 4 rockets, 5 plasma, 6 BFG, 7 saw, 8 super shotgun.
  uint8_t weapon = 0;
  uint16_t weapons = 0;  // one bit for each weapon owned
  uint8_t keys = 0;      // bits 0 to 2: blue, yellow and red card; 3 to 5: the skulls
  /// The game's palette: 0 plain, 1 to 8 damage, 9 to 12 pickup, 13 radiation suit.
  uint8_t palette = 0;
  std::string message;  // present for as long as it should show
  /// What the weapon fires, if a patch has changed that: an index into `ammo`, or 4 for nothing.
  std::optional<uint8_t> ammo_type;
  std::optional<int32_t> frags;  // in a deathmatch
  HudLayout layout = HudLayout::full;
  bool crosshair = false;
  std::optional<LevelStatistics> statistics;  // present while they should show

  friend bool operator==(const Hud&, const Hud&) = default;
};

}  // namespace vecdoom
