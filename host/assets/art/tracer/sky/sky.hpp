#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// A skyline, stars, the edges of clouds, and level lines for the light of the air. Walls are
/// always seen in perspective, so lines that stay level read as far away.
LineArt trace_sky(const Raster& raster);

}  // namespace vecdoom::art
