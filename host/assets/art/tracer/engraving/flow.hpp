#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// The direction in which a picture changes least, from its structure tensor. Where fine detail
/// gives none, broader forms decide, and then the outline.
class FlowField {
 public:
  /// Directions are averaged over about `smoothing` texels. If they `may_snap`, those of a boxy
  /// picture are made level or upright.
  FlowField(const Raster& raster, float smoothing, bool may_snap);

  /// Of length 1, and of the two senses that which is nearer to `heading`.
  TexelPoint direction(TexelPoint at, TexelPoint heading) const;

 private:
  float snap_ = 0;  // a direction is made level or upright if the sine of twice its angle is less

  // The direction with its angle doubled, so that opposite senses add up.
  ScalarMap cosine_;
  ScalarMap sine_;
};

}  // namespace vecdoom::art
