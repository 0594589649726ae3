#pragma once

#include "frame/visibility.hpp"
#include "renderer/level_state.hpp"
#include "renderer/projection.hpp"

namespace vecdoom::renderer {

/// What the renderer's stages share: the world, the projection, and the result so far.
struct Frame {
  Frame(const wad::Resources& resources, Size size) : level(resources), projection(size) {}

  const Camera& camera() const { return visibility.camera; }

  Angle direction_to(MapPoint point) const {
    return projection.trigonometry().direction_of(point - camera().position);
  }

  LevelState level;
  Projection projection;
  Visibility visibility;
};

}  // namespace vecdoom::renderer
