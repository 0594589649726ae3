#pragma once

#include "base/working_set.hpp"
#include "frame/visibility.hpp"
#include "renderer/drawn_sectors.hpp"
#include "renderer/level_state.hpp"
#include "renderer/projection.hpp"

namespace vecdoom::renderer {

/// What the renderer's stages share: the world, the projection, and the result so far.
struct Frame {
  Frame(const wad::Resources& resources, Viewport viewport)
      : level(resources), projection(viewport) {}

  const Camera& camera() const { return visibility.camera; }

  Angle direction_to(MapPoint point) const {
    return projection.direction(camera().position, point);
  }

  ViewPoint to_view(MapPoint point) const {
    const double east = point.x.to_double() - camera().position.x.to_double();
    const double north = point.y.to_double() - camera().position.y.to_double();
    return {east * cosine + north * sine, east * sine - north * cosine};
  }

  LevelState level;
  DrawnSectors sectors{level};
  Projection projection;
  Visibility visibility;
  double sine = 0;  // of the camera's angle
  double cosine = 1;
  MapPoint forward;  // that cosine and sine as the projection rounds them
  uint32_t viewer_sector = 0;
  WorkingSet working_set;
};

}  // namespace vecdoom::renderer
