#pragma once

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/engraving/tone.hpp"

namespace vecdoom::art {

struct EngravingStyle {
  float spacing = 1;     // texels between strokes
  float smoothing = 1;   // texels over which their direction is averaged
  bool may_snap = true;  // as for FlowField
  ToneCurve tone;
  float darkest = 0;          // the tone at which a stroke ends
  float cost_of_segment = 0;  // as for best_chords()
  int most_segments = 0;
  float brightest = 1;
  float weight = 1;
  Rgb grey = kWhite;
};

/// Shades `area` as an engraver would, with strokes that run along the picture's forms and carry
/// its light and colour. However many are taken from the front, they are bright and evenly spread.
std::vector<Stroke> engrave(const Raster& raster, const Mask& area, const EngravingStyle& style);

}  // namespace vecdoom::art
