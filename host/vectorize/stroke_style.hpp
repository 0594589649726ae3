#pragma once

#include <optional>

#include "frame/drawing.hpp"

namespace vecdoom::vectorize {

/// How the strokes of one surface or sprite become lines.
struct StrokeStyle {
  /// A line's brightness is `glow`, and `gain` times its stroke's.
  struct Light {
    float gain = 1;
    float glow = 0;
  };

  VectorKind kind = VectorKind::wall;
  uint32_t owner = 0;
  Light ordinary;            // before haze
  Light accent;              // which no haze dims
  std::optional<Rgb> color;  // in place of the ordinary strokes' own
  /// Ranks by the square of the merit, so that strokes fade in sooner, and outlast others.
  bool is_favoured = false;
};

}  // namespace vecdoom::vectorize
