#pragma once

#include "assets/art/tracer/engraving/flow.hpp"

namespace vecdoom::art {

/// Texels between the points of a streamline.
inline constexpr float kStreamlineStep = 0.5F;

/// Dense paths along the flow, `spacing` texels apart in the shade and closer in the light, over
/// all of `area` whose `tone` is above `darkest`. They start from the brightest places, and so run
/// along the highlights.
std::vector<Path> find_streamlines(const FlowField& flow, const ScalarMap& tone, const Mask& area,
                                   float spacing, float darkest);

}  // namespace vecdoom::art
