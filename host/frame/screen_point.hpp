#pragma once

#include <algorithm>
#include <cmath>

namespace vecdoom {

/// A place on the screen. Whole numbers are the centres of pixels.
struct ScreenPoint {
  float x = 0;
  float y = 0;

  friend bool operator==(ScreenPoint, ScreenPoint) = default;
};

inline ScreenPoint between(ScreenPoint a, ScreenPoint b, float t) {
  return {a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

/// A part of a line's parameter range, narrowed by one bound after another.
struct Interval {
  float from = 0;
  float to = 1;

  bool empty() const { return !(from <= to); }

  /// Keeps the part where `start` + `slope` * t lies from `low` to `high`.
  void keep(float start, float slope, float low, float high) {
    if (slope == 0) {
      if (start < low || start > high) to = -INFINITY;
      return;
    }
    const float a = (low - start) / slope;
    const float b = (high - start) / slope;
    from = std::max(from, std::min(a, b));
    to = std::min(to, std::max(a, b));
  }
};

}  // namespace vecdoom
