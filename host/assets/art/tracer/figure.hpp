#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// Traces a sprite or a picture: its outlines, not yet coloured, and at most `segments` of inner
/// lines.
LineArt trace_figure(const Raster& raster, int segments);

}  // namespace vecdoom::art
