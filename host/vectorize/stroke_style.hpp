#pragma once

#include <optional>

#include "frame/drawing.hpp"
#include "vectorize/surface_light.hpp"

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
  Light ordinary;
  Light accent;
  /// On a wall or a flat, this multiplies both gains by what each stroke's depth calls for.
  std::optional<SurfaceLight> surface;
  std::optional<Rgb> color;  // in place of the ordinary strokes' own
  /// Ranks by the square of the merit, so that strokes fade in sooner, and outlast others.
  bool is_favoured = false;
};

}  // namespace vecdoom::vectorize
