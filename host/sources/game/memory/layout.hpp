#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sources/game/adapter/survey.hpp"

// Where one build of an engine keeps what vecdoom reads. Calibration learns every number here.
// The structs hold no pointers, so a Layout is cached as its bytes.
namespace vecdoom::game {

/// A global variable, by its address in the executable's file.
struct Variable {
  Address address = 0;

  friend auto operator<=>(Variable, Variable) = default;
};

/// An array of records that begin with a name, or of pointers to such records.
struct NameTable {
  Variable begin;
  uint32_t stride = 0;
  bool holds_pointers = false;

  friend auto operator<=>(NameTable, NameTable) = default;
};

struct LevelLayout {
  Variable episode, map;
  Variable sectors, sector_count;
  Variable sides, side_count;
  Variable lines;
  uint32_t line_size = 0;
  Offset line_flags = 0;
  Variable monsters, items, secrets;  // how many the level began with
  Variable sky;                       // a texture's number
  Variable time;                      // in tics
  std::optional<Variable> complevel;  // in an engine of Boom's kind
  bool is_limit_removing = false;     // as Scene has it
};

struct ArtLayout {
  NameTable lumps, textures;
  Variable texture_count;
  Variable first_flat, first_sprite_lump;  // flats and sprites' lumps are numbered from these
  Variable texture_frames, flat_frames;    // arrays of the number that each one shows now

  // Each sprite has an array of frames, and each frame names its lumps.
  Variable sprites;
  uint32_t sprite_size = 0;
  Offset sprite_frame_count = 0, sprite_frames = 0;
  uint32_t frame_size = 0;
  Offset frame_lump = 0;
};

/// One step of a weapon's animation.
struct StateLayout {
  Offset sprite = 0, frame = 0;
};

/// A player is found as the pointer to their body, so that comes first. The other fields are 32-bit
/// numbers or arrays of them, except where they are said to point.
struct PlayerLayout {
  Variable players;  // the array itself
  Variable viewer;   // the number of the player whose view is shown
  uint32_t size = 0;
  Offset view_z = 0, health = 0, armor = 0, powers = 0, keys = 0, frags = 0;
  Offset weapon = 0, owned = 0, ammo = 0, damage = 0, pickup = 0, extralight = 0, colormap = 0;
  Offset kills = 0, items = 0, secrets = 0;
  std::array<Offset, 2> weapon_states{};  // point at the states of the weapon and of its flash
  Offset weapon_x = 0, weapon_y = 0;      // from each of those

  /// Points at a text. Later versions of dsda-doom have a `message_record` instead, which points at
  /// such a pointer for as long as the message should show.
  std::optional<Offset> message;
  std::optional<Variable> message_record;

  /// The table of weapons: what the first one fires, and the size of a row.
  Variable first_ammo_type;
  uint32_t weapon_size = 0;
};

struct Setting {
  std::array<char, 40> name{};  // as in the engine's configuration file
  Variable value;
};

struct ControlsLayout {
  std::array<Setting, 256> settings{};  // only those that LiveSettings uses; the rest have no name
  /// Where entries of the engine's menus keep the routines that they call.
  std::array<std::optional<Variable>, 4> options_entries;  // dsda-doom has a menu for each game
  Variable effects_volume_entry, music_volume_entry;
  /// Point at the start and at the end of the demo that is being recorded.
  Variable demo_begin, demo_end;

  std::optional<Variable> setting(std::string_view name) const {
    for (const Setting& setting : settings) {
      if (setting.name.data() == name) return setting.value;
    }
    return std::nullopt;
  }
};

struct Layout {
  /// Raise this whenever a struct here changes, or calibration learns a field in another way.
  static constexpr uint32_t kVersion = 3;

  LevelLayout level;
  SectorLayout sector;
  SideLayout side;
  ThingLayout thing;
  ArtLayout art;
  StateLayout state;
  PlayerLayout player;
  ControlsLayout controls;
};

/// What the game itself fixes, and so every engine has in common.
namespace doom {
inline constexpr size_t kMostPlayers = 4;
inline constexpr int32_t kBrightFrame = 0x8000;
inline constexpr uint32_t kShadowFlag = 0x40000;
inline constexpr uint32_t kTranslucentFlag = 0x40000000;  // Boom's
inline constexpr int kTranslationShift = 26;
inline constexpr uint16_t kSeenFlag = 0x100;  // of a line
/// Indices into a player's `powers`.
inline constexpr size_t kBerserk = 1, kInvisibility = 2, kRadiationSuit = 3, kComputerMap = 4;
/// What each weapon fires, unless a patch says otherwise. Any number from kNoAmmo up is nothing.
inline constexpr uint32_t kNoAmmo = 4;
inline constexpr std::array<uint32_t, 9> kAmmoTypes{kNoAmmo, 0, 1, 0, 3, 2, 2, kNoAmmo, 1};
}  // namespace doom

}  // namespace vecdoom::game
