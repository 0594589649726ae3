#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "base/box.hpp"
#include "base/min_max.hpp"
#include "frame/screen_point.hpp"

namespace vecdoom::vectorize {

/// How many pixels a line from `a` to `b` steps through.
inline float steps_between(ScreenPoint a, ScreenPoint b) {
  return most(std::abs(b.x - a.x), std::abs(b.y - a.y));
}

inline ScreenPoint center_of(Pixel pixel) {
  return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

/// A point that is far off the screen gives some pixel that is off it on the same side.
inline std::array<Pixel, 2> nearest_pixels(ScreenPoint a, ScreenPoint b) {
  const auto nearest = [](float position) {
    constexpr int kFar = 8192;  // and keeps the sum positive, so that truncation rounds down
    return static_cast<int>(least(most(position + (kFar + 0.5F), 0), 2 * kFar)) - kFar;
  };
  return {{{nearest(a.x), nearest(a.y)}, {nearest(b.x), nearest(b.y)}}};
}

inline Box box_around(ScreenPoint a, ScreenPoint b) {
  const auto [from, to] = nearest_pixels(a, b);
  return Box::around(from, to);
}

/// A quantity that is linear over the screen.
struct Gradient {
  float per_x = 0;
  float per_y = 0;
  float at_origin = 0;

  float at(float x, float y) const { return per_x * x + per_y * y + at_origin; }
};

}  // namespace vecdoom::vectorize
