#pragma once

#include "assets/art/source.hpp"
#include "assets/art/tracer/accents.hpp"

namespace vecdoom::art {

/// Traces a wall texture or a flat around its accents.
LineArt trace_tile(Use use, const Raster& raster, const Accents& accents);

/// Traces a see-through texture: centre lines for its wires, and its posts and solid parts as a
/// wall.
LineArt trace_grate(const Raster& raster);

}  // namespace vecdoom::art
