#pragma once

#include "art/raster.hpp"

namespace vecdoom::art {

/// Traces a sky's horizon, and the boldest of its clouds and mountains, over shading.
Drawing trace_sky(const Raster& raster);

}  // namespace vecdoom::art
