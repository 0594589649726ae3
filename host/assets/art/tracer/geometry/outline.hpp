#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

using OpaqueColumns = std::vector<std::vector<OpaqueRun>>;

OpaqueColumns shape_of(const Mask& mask);

/// The texels whose centres lie inside an odd number of the closed paths.
OpaqueColumns shape_of(const std::vector<Path>& loops, Size size);

/// Its points are not yet ranked or coloured.
Outline outline_of(const Path& closed);

/// Sets each point's significance.
void rank_points(Outline& outline);

/// Colours each edge from the texels near it.
void color_outlines(LineArt& line_art, const Raster& raster);

/// The outlines as strokes, one for each stretch of one colour.
std::vector<Stroke> strokes_of(const std::vector<Outline>& outlines);

/// The closed path through an outline's points.
Path path_of(const Outline& outline);

}  // namespace vecdoom::art
