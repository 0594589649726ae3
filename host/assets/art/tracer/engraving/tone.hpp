#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// How bright a line should be at each place, from 0 to about 1. On a black ground a line is light,
/// so tone is local contrast added to broad brightness: a black monster has as much form as a
/// white one. What has the picture's commonest colour is dimmed to `background`. The map is
/// enlarged, as by enlarged().
ScalarMap tone_of(const Raster& raster, float local_contrast, float background);

}  // namespace vecdoom::art
