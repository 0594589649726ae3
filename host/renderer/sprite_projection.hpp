#pragma once

#include <optional>

#include "renderer/frame.hpp"

namespace vecdoom::renderer {

/// A sprite on the screen before any wall has clipped it.
struct ProjectedSprite {
  Sprite sprite;
  ColumnRange columns;
  MapPoint position;
  Fixed foot;  // heights in the world
  Fixed head;
  Rows rows{0, INT16_MAX};  // what a fake floor or ceiling leaves of the screen for it
};

/// What a thing takes from its sector.
struct Surroundings {
  Fixed floor;
  int16_t light = 0;
  const wad::Sector* control = nullptr;  // as in DrawnSector
};

Surroundings surroundings_in(const Frame& frame, uint32_t sector);

/// Nothing if the thing is out of view.
std::optional<ProjectedSprite> project_thing(Frame& frame, const Thing& thing,
                                             const Surroundings& around);

std::optional<ProjectedSprite> project_weapon(Frame& frame, const WeaponSprite& weapon);

}  // namespace vecdoom::renderer
