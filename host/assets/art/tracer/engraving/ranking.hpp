#pragma once

#include "assets/art/tracer/image/field.hpp"

namespace vecdoom::art {

/// Takes again and again the stroke that adds most light, for its cost, to where there is least.
std::vector<Stroke> evenly_ranked(std::vector<Stroke> strokes, TexelGrid grid, int most_segments);

}  // namespace vecdoom::art
