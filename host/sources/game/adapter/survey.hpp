#pragma once

#include <optional>

#include "base/angle.hpp"
#include "base/fixed.hpp"
#include "sources/game/adapter/handshake.hpp"

// After each tic the adapter surveys the level: it compares the engine's sectors, sides and things
// with its own copies, and passes on those that differ. The launcher tells it where they are.
namespace vecdoom::game {

/// Of a field, in bytes from the start of its struct.
using Offset = uint32_t;

struct SectorLayout {
  uint32_t size = 0;
  Offset floor = 0, ceiling = 0, floor_flat = 0, ceiling_flat = 0, light = 0, special = 0, tag = 0;
  Offset visit = 0;
  Offset first_thing = 0;
  /// Boom's: x and y of the floor's flat, then of the ceiling's.
  std::optional<std::array<Offset, 4>> flat_offsets;
};

struct SideLayout {
  uint32_t size = 0;
  Offset x_offset = 0, y_offset = 0, upper = 0, lower = 0, middle = 0, sector = 0;
};

struct ThingLayout {
  Offset x = 0, y = 0, z = 0, angle = 0, sprite = 0, frame = 0, flags = 0;
  Offset next_in_sector = 0, player = 0;
};

/// One of a level's arrays, and the engine's variables for it. Once either of those has another
/// value, the level is gone.
struct LevelArray {
  Address begin = 0;
  int32_t count = 0;
  Address begin_variable = 0;
  Address count_variable = 0;
};

struct SurveyPlan {
  bool is_new = false;  // the next survey is to report everything; the adapter clears this
  LevelArray sectors;
  LevelArray sides;
  SectorLayout sector;
  SideLayout side;
  ThingLayout thing;
};

// Flats, textures and sprites are given by the engine's own numbers.

struct SectorUpdate {
  uint32_t id = 0;
  Fixed floor;
  Fixed ceiling;
  int16_t floor_flat = 0, ceiling_flat = 0, light = 0, special = 0;
  std::array<Fixed, 4> flat_offsets{};
  /// Changes whenever the renderer, or the noise of a shot, passes through the sector.
  int32_t visit = 0;
  uint32_t thing_count = 0;

  friend bool operator==(const SectorUpdate&, const SectorUpdate&) = default;
};

struct SideUpdate {
  uint32_t id = 0;
  Fixed x_offset;
  Fixed y_offset;
  uint16_t upper = 0, lower = 0, middle = 0;

  friend bool operator==(const SideUpdate&, const SideUpdate&) = default;
};

/// What now stands at one position of a sector's list of things.
struct ThingUpdate {
  Address address = 0;
  uint32_t sector = 0;
  uint32_t index = 0;
  MapPoint position;
  Fixed z;
  Angle angle;
  int32_t sprite = 0, frame = 0;
  uint32_t flags = 0;

  friend bool operator==(const ThingUpdate&, const ThingUpdate&) = default;
};

}  // namespace vecdoom::game
