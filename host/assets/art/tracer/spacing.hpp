#pragma once

#include "assets/art/tracer/image/field.hpp"

namespace vecdoom::art {

/// Sets what follows from the strokes' order and geometry: `gap` and `endless`.
void measure_strokes(std::vector<Stroke>& strokes, TexelGrid grid);

}  // namespace vecdoom::art
