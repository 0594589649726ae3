#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

struct Hatching {
  int spacing = 1;  // texels between lines
  bool upright = false;
  int shortest = 2;  // texels
  // Tones run from 0 for black to 1 for the area's highlights.
  float contrast = 0;     // from 0 to under 1: how nearly the area's shadows count as black
  float cost_of_cut = 0;  // a line is cut where that removes this much squared error in tone
  float darkest = 0;      // lines of a lower tone are left out
  float brightest = 1;
  float weight = 1;
  Rgb grey = kWhite;
};

/// Adds parallel lines across `area` that follow the image's colours, as in an engraving. Every
/// eighth line comes first, then every fourth, so that a distant area thins out evenly.
void add_shading(std::vector<Stroke>& strokes, const Raster& raster, const Mask& area,
                 const Hatching& style);

}  // namespace vecdoom::art
