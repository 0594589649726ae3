#include "frame/list_building.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom {

uint8_t nearest_shade(Rgb color) {
  const float peak = std::max({color.red, color.green, color.blue}) / 255.0F;
  return peak == 0 ? 0 : shade(nearest_hue(color), (peak - kDimmestLevel) / (1 - kDimmestLevel));
}

void add_clipped(VectorList& list, ScreenPoint from, ScreenPoint to, Vector vector) {
  // In doubles, because an end may be millions of pixels away.
  using Position = std::array<double, 2>;
  std::array<Position, 2> ends = {{{from.x, from.y}, {to.x, to.y}}};
  const Position last = {list.size.width - 1.0, list.size.height - 1.0};
  for (const size_t axis : {0, 1}) {
    // The outermost pixels reach half a pixel past their centres.
    const auto [low, high] = std::minmax(ends[0][axis], ends[1][axis]);
    if (high < -0.5 || low > last[axis] + 0.5) return;
    const auto [a, b] = ends;
    for (Position& end : ends) {
      const double edge = std::clamp(end[axis], -0.5, last[axis] + 0.5);
      if (edge == end[axis]) continue;
      end[axis] = edge;
      end[1 - axis] = std::lerp(a[1 - axis], b[1 - axis], (edge - a[axis]) / (b[axis] - a[axis]));
    }
  }
  const auto steps = [&](size_t end, size_t axis) {
    return static_cast<int16_t>(
        std::lrint(std::clamp(ends[end][axis], 0.0, last[axis]) / list.step()));
  };
  vector.x0 = steps(0, 0);
  vector.y0 = steps(0, 1);
  vector.x1 = steps(1, 0);
  vector.y1 = steps(1, 1);
  list.vectors.push_back(vector);
}

}  // namespace vecdoom
