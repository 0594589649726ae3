#pragma once

#include "base/working_set.hpp"
#include "frame/visibility.hpp"
#include "renderer/level_state.hpp"
#include "renderer/projection.hpp"

namespace vecdoom::renderer {

/// What the renderer's stages share: the world, the projection, and the result so far.
struct Frame {
  Frame(const wad::Resources& resources, Viewport viewport)
      : level(resources), projection(viewport) {}

  const Camera& camera() const { return visibility.camera; }

  Angle direction_to(MapPoint point) const {
    return projection.direction_of(point - camera().position);
  }

  ViewPoint to_view(MapPoint point) const {
    const double east = point.x.to_double() - camera().position.x.to_double();
    const double north = point.y.to_double() - camera().position.y.to_double();
    return {east * cosine + north * sine, east * sine - north * cosine};
  }

  LevelState level;
  Projection projection;
  Visibility visibility;
  double sine = 0;  // of the camera's angle
  double cosine = 1;
  WorkingSet working_set;
};

}  // namespace vecdoom::renderer
