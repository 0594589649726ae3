#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// What catches the eye in an image, drawn bright and in its own colour.
struct Accents {
  std::vector<Stroke> strokes;
  Mask area;  // where other strokes would only blur them
  std::vector<Stroke> filling;
};

/// Lamps, screens, lettering and key trim: vivid patches that differ from all around them.
Accents find_lamps(const Raster& raster);

/// What is lit in one state of a switch and not in the `other` is filled, and its other lights dim.
Accents find_switch_lights(const Raster& raster, const Raster& other);

/// The brightest small spots in a sprite's upper part, which are most often its eyes.
Accents find_glints(const Raster& raster);

}  // namespace vecdoom::art
