#include "vectorize/flooding.hpp"

namespace vecdoom::vectorize {

bool has_untextured_step(const Visibility& visibility) {
  return std::ranges::any_of(visibility.walls, [](const Wall& wall) {
    return wall.back && ((wall.back->floor > wall.front.floor && wall.lower.texture.empty()) ||
                         (wall.back->ceiling < wall.top() && wall.upper.texture.empty()));
  });
}

void set_unflooded_window(const DrawContext& context, const Face& face, Fixed height, Name flat) {
  constexpr int kBeside = 2;  // rows, which is past the rounding of the edge
  const Visibility& visibility = context.visibility;
  std::vector<Region> alike;
  for (const Plane& plane : visibility.planes) {
    if (plane.height == height && plane.flat == flat && plane.light == face.left().front.light) {
      alike.push_back(plane.region);
    }
  }
  const auto is_flooded = [&](int x, int y) {
    return std::ranges::any_of(alike, [&](Region region) {
      return x >= region.x1 && x <= region.x2 &&
             visibility.columns(region)[x - region.x1].contains(y);
    });
  };

  SurfaceMask& surface = context.clipper.surface;
  surface.start(face.left().x1);
  for (const Wall* wall : face.ranges) {
    for (int x = wall->x1; x <= wall->x2; ++x) {
      const float along =
          static_cast<float>(x - wall->x1) / static_cast<float>(std::max(wall->x2 - wall->x1, 1));
      const float row = context.perspective.row_of(
          height, std::lerp(wall->scale1.to_float(), wall->scale2.to_float(), along));
      const auto y =
          static_cast<int>(std::clamp(row, 0.0F, static_cast<float>(visibility.size.height)));
      const Rows open = visibility.columns(wall->window)[x - wall->x1];
      bool hidden = true;
      for (int beside = y - kBeside; beside <= y + kBeside; ++beside) {
        hidden = hidden && (!open.contains(beside) || is_flooded(x, beside));
      }
      const Rows rows = hidden ? Rows{} : open;
      surface.extend({&rows, 1});
    }
  }
  surface.finish();
}

}  // namespace vecdoom::vectorize
