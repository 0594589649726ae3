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
};

/// Nothing if the thing is out of view.
std::optional<ProjectedSprite> project_thing(Frame& frame, const Thing& thing,
                                             const wad::Sector& sector);

std::optional<ProjectedSprite> project_weapon(Frame& frame, const WeaponSprite& weapon,
                                              const wad::Sector& sector);

}  // namespace vecdoom::renderer
