#pragma once

#include "assets/art/tracer/candidates.hpp"
#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// Level and upright grooves and steps in colour that are stronger than `threshold`: mortar,
/// planks and panels. Each is a dense path. Looking along a row finds lines that noise hides from
/// a round filter.
std::vector<Candidate> find_rules(const Tones& tones, float threshold);

}  // namespace vecdoom::art
