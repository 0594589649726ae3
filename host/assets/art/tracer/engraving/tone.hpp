#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

struct ToneCurve {
  float local_contrast = 0;
  float background = 1;  // what has the picture's commonest colour is dimmed to this
  float most_lift = 1;  // a dark part, such as a gun in a hand, is brightened up to this many times
};

/// How bright a line should be at each place, from 0 to about 1. On a black ground a line is light,
/// so tone is local contrast added to broad brightness: a black monster has as much form as a
/// white one. The map is enlarged, as by enlarged().
ScalarMap tone_of(const Raster& raster, const ToneCurve& curve);

}  // namespace vecdoom::art
