#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// All that vecdoom knows of the engines' memory: sizes and offsets in bytes, for 64-bit Linux.
// They hold for Chocolate Doom 3.0 to 3.1 and Crispy Doom 5.12 to 7.1. None is trusted until
// find_level() has proved it against the map in the WAD.
namespace vecdoom::game::layout {

inline constexpr size_t kPointer = 8;

/// Doom's heap: a header, then a ring of blocks.
namespace zone {
inline constexpr size_t kSize = 0, kRing = 8, kRover = 48, kHeader = 56;
}

/// The header before each block's data.
namespace block {
inline constexpr size_t kSize = 0, kTag = 16, kMagic = 20, kNext = 24, kHeader = 40;
inline constexpr size_t kMostPadding = 72;
inline constexpr int32_t kInUse = 0x1d4a11;
inline constexpr int32_t kStaticTag = 1, kLevelTag = 5;
}  // namespace block

/// A text that a DeHackEd patch replaces: two pointers to strings.
namespace replacement {
inline constexpr size_t kFrom = 0, kTo = 8, kSize = 16;
}

/// A row of the table of settings: pointers to its name and its variable.
namespace setting {
inline constexpr size_t kName = 0, kVariable = 8;
}

namespace menu_entry {
inline constexpr size_t kLump = 2, kRoutine = 16;
}

/// A row of the table of weapons.
namespace weapon {
inline constexpr size_t kAmmo = 0, kCount = 9;
}

namespace texture {
inline constexpr size_t kName = 0, kNumber = 12, kHeader = 16;
}

namespace vertex {
inline constexpr size_t kX = 0, kY = 4;
}

namespace sector {
inline constexpr size_t kFloor = 0, kCeiling = 4, kFloorFlat = 8, kCeilingFlat = 10, kLight = 12,
                        kSpecial = 14, kFirstThing = 96;
/// Changes whenever the renderer, or the noise of a shot, passes through the sector.
inline constexpr size_t kVisit = 88;
}  // namespace sector

namespace side {
inline constexpr size_t kXOffset = 0, kYOffset = 4, kUpper = 8, kLower = 10, kMiddle = 12,
                        kSector = 16;
}

namespace thing {
inline constexpr size_t kX = 24, kY = 28, kZ = 32, kNextInSector = 40, kAngle = 56, kSprite = 60,
                        kFrame = 64, kFlags = 160, kPlayer = 192, kLastUsed = 200;
inline constexpr uint32_t kShadowFlag = 0x40000;
inline constexpr int kTranslationShift = 26;
}  // namespace thing

/// One step of an animation.
namespace state {
inline constexpr size_t kSprite = 0, kFrame = 4, kLastUsed = 8;
inline constexpr int32_t kBrightFrame = 0x8000;
}  // namespace state

namespace weapon_sprite {
inline constexpr size_t kState = 0, kX = 12, kY = 16;
}

/// Indices into the player's `powers`.
namespace power {
inline constexpr size_t kBerserk = 1, kInvisibility = 2, kRadiationSuit = 3;
}

/// A player begins with a pointer to their thing. The fields after it are 32-bit numbers or
/// arrays of them, but for the pointer `message`.
struct Player {
  size_t size, view_z, health, armor, powers, keys, frags, weapon, owned, ammo, message, damage,
      pickup, extralight, colormap, weapon_sprites;
};

/// What differs between engines.
struct EngineLayout {
  size_t vertex_size, sector_size, side_size, weapon_sprite_size;
  Player player;
};

inline constexpr EngineLayout kChocolate{
    8, 128, 24, 24, {328, 28, 44, 48, 56, 80, 108, 124, 132, 168, 232, 240, 244, 256, 260, 272}};
inline constexpr EngineLayout kCrispy{
    20, 168, 32, 32, {440, 32, 48, 52, 60, 96, 124, 140, 148, 184, 248, 256, 260, 272, 276, 288}};
inline constexpr std::array kEngines{kChocolate, kCrispy};

}  // namespace vecdoom::game::layout
