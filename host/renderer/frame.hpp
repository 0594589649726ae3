#pragma once

#include "frame/visibility.hpp"
#include "renderer/lens.hpp"
#include "renderer/level_state.hpp"

namespace vecdoom::renderer {

/// What the renderer's stages share: the world, the lens, and the result so far.
struct Frame {
  Frame(const wad::Resources& resources, Size size) : world(resources), lens(size) {}

  const Camera& camera() const { return visibility.camera; }

  Angle direction_to(MapPoint point) const {
    return lens.trigonometry().direction_of(point - camera().position);
  }

  World world;
  Lens lens;
  Visibility visibility;
};

}  // namespace vecdoom::renderer
