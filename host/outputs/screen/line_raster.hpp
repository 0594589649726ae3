#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "frame/vector_list.hpp"
#include "outputs/screen/strips.hpp"

namespace vecdoom::screen {

/// Light falls with the square of the distance, from full at `inner` to none at `outer`. That needs
/// no root, and makes up for a monitor's gamma, which would give a straight ramp a ropy look.
struct Falloff {
  explicit Falloff(float width) : outer(width / 2 + 0.6F) {
    const float inner = std::max(width / 2 - 0.6F, 0.0F);
    slope = 1 / (outer * outer - inner * inner);
  }

  float outer;
  float slope;
};

/// Anti-aliased lines with round ends, in pixels of 0x00RRGGBB. Each channel keeps the brightest
/// value drawn on it, so order does not matter and joints are no brighter than their lines.
class LineRaster {
 public:
  /// Rows may be read this many pixels past their end.
  static constexpr int kMargin = 32;

  /// Clears the picture if the size is new.
  void resize(Size size);

  /// Draws the part of a line that lies in `strip`.
  void draw(Strip strip, ScreenPoint from, ScreenPoint to, float width, Rgb color);

  Size size() const { return size_; }
  uint32_t* row(int y) { return &pixels_[static_cast<size_t>(y) * stride_]; }

 private:
  Size size_;
  int stride_ = 0;
  std::vector<uint32_t> pixels_;
};

/// How much of a line's light falls at `distance` from its middle, from 0 to 1.
float coverage_at(float distance, float width);

}  // namespace vecdoom::screen
