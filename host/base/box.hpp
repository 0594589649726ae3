#pragma once

#include <algorithm>

namespace vecdoom {

struct Pixel {
  int x = 0;
  int y = 0;

  friend bool operator==(Pixel, Pixel) = default;
};

/// Pixels from (left, top) to (right, bottom), both included.
struct Box {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  static Box around(Pixel a, Pixel b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }

  bool empty() const { return left > right || top > bottom; }
  Box grown(int margin) const {
    return {left - margin, top - margin, right + margin, bottom + margin};
  }
  Box including(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  Box within(const Box& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
};

}  // namespace vecdoom
