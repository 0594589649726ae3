#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// A sprite's outlines alone, not yet coloured.
std::vector<Outline> find_outlines(const Raster& raster);

/// Outlines, eyes, lettering, and an engraving of the rest.
LineArt trace_sprite(const Raster& raster);

/// A title screen, a logo or a map: lettering and an engraving, all in `strokes`.
LineArt trace_picture(const Raster& raster);

}  // namespace vecdoom::art
