#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// How strongly, and which way, a line runs through each texel.
struct LineResponse {
  /// Finds grooves, ridges and steps in colour of about `sigma` texels. Each gives one peak, where
  /// an edge detector alone would peak on both flanks of a groove.
  LineResponse(const Tones& tones, float sigma);

  /// The strength at one point of a dense path, less as far as the path runs across the line there.
  float strength_along(const Path& dense, size_t point) const;
  float strength_along(const Path& dense) const;

  /// Lifts faint areas and lowers busy ones, so that lines spread evenly.
  void level_out(float sigma);

  ScalarMap strength;
  /// The line's direction with its angle doubled, so that opposite directions agree. The length
  /// is 1 for a clean line and 0 for a spot.
  TexelMap<TexelPoint> heading;
};

constexpr TexelPoint double_angle(TexelPoint a) {
  return {a.u * a.u - a.v * a.v, 2 * a.u * a.v};
}

}  // namespace vecdoom::art
