#pragma once

#include "assets/art/tracer/candidates.hpp"
#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

inline int peak_of(Rgb color) {
  return std::max({color.red, color.green, color.blue});
}

/// The hue that stands for a colour of the art; `grey` if it has hardly any.
Hue hue_for(Rgb color, Hue grey);

/// The mean of the brighter half of `colors`. Shadows say little about what a thing is made of.
Rgb lit_color(std::vector<Rgb> colors);

/// The lit colour of the opaque texels.
Rgb overall_color(const Raster& raster);

/// The lit colour of the texels on and beside a path.
Rgb color_along(const Raster& raster, const Path& path);

/// Adds the candidates to a drawing that has its overall hue. A stroke takes that hue too, unless
/// its own colour is clearly another.
void add_strokes(LineArt& line_art, const std::vector<Candidate>& candidates, const Raster& raster,
                 Hue grey);

/// Cuts the strokes that are larger than the tile, and moves each so that its centre is on it.
void fold_into_tile(std::vector<Stroke>& strokes, TexelGrid grid);

/// Sets what follows from the strokes' order and geometry: `gap` and `endless`.
void measure_strokes(std::vector<Stroke>& strokes, TexelGrid grid);

}  // namespace vecdoom::art
