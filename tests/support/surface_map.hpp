#pragma once

#include "base/picture.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::test {

/// The wall or visplane that a Visibility gives a pixel to.
struct Surface {
  const Wall* wall = nullptr;
  const Band* band = nullptr;
  const Plane* plane = nullptr;
  int claims = 0;
};

inline Picture<Surface> surface_map(const Visibility& visibility) {
  Picture<Surface> map(visibility.size);
  const auto claim = [&](Region region, Surface surface) {
    for (int x = region.x1; x <= region.x2; ++x) {
      const Rows rows = visibility.columns(region)[x - region.x1];
      for (int y = rows.top; y <= rows.bottom; ++y) {
        surface.claims = map.at(x, y).claims + 1;
        map.at(x, y) = surface;
      }
    }
  };
  for (const Wall& wall : visibility.walls) {
    for (const Band* band : {&wall.upper, &wall.middle, &wall.lower}) {
      claim(band->region, {.wall = &wall, .band = band});
    }
  }
  for (const Plane& plane : visibility.planes) claim(plane.region, {.plane = &plane});
  return map;
}

}  // namespace vecdoom::test
