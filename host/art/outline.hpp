#pragma once

#include "art/layer.hpp"

namespace vecdoom::art {

using Shape = std::vector<std::vector<OpaqueRun>>;

Shape shape_of(const Mask& mask);

/// Ranks the points of a closed path, and leaves out those that move it by under `tolerance`.
Outline outline_of(const Path& closed, Hue hue, float tolerance);

/// The outlines as strokes, one for each stretch of one hue.
std::vector<Stroke> strokes_of(const std::vector<Outline>& outlines);

/// The closed path through an outline's points.
Path path_of(const Outline& outline);

}  // namespace vecdoom::art
