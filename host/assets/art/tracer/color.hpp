#pragma once

#include "assets/art/tracer/candidates.hpp"
#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// What stands for grey on a wall or a floor, which leaves white to the things in front of it.
inline constexpr Rgb kSteel{160, 196, 255};

inline int peak_of(Rgb color) {
  return std::max({color.red, color.green, color.blue});
}
inline int chroma_of(Rgb color) {
  return peak_of(color) - std::min({color.red, color.green, color.blue});
}
inline float luma_of(Rgb color) {
  return 0.3F * color.red + 0.59F * color.green + 0.11F * color.blue;
}
/// From 0 to 1. A deep red or blue counts as brighter than its luma, as it does to the eye on
/// black.
inline float intensity_of(Rgb color) {
  return (0.6F * peak_of(color) + 0.4F * (color.red + color.green + color.blue) / 3) / 255;
}
inline float color_distance(Rgb a, Rgb b) {
  return std::hypot(float(a.red - b.red), float(a.green - b.green), float(a.blue - b.blue));
}

/// A colour of the art at full brightness, and a little more vivid, since a thin line carries less
/// colour than a filled area. What has hardly any colour becomes `grey`.
Rgb line_color(Rgb color, Rgb grey = kWhite);

/// The same colour with its largest channel at 255.
Rgb at_full_brightness(Rgb color);

/// The mean of the brighter half of `colors`. Shadows say little about what a thing is made of.
Rgb lit_color(std::vector<Rgb> colors);

/// The lit colour of the opaque texels.
Rgb overall_color(const Raster& raster);

/// The mean of intensity_of() over the picture, in which what is transparent counts as black.
float mean_brightness(const Raster& raster);

/// The lit colour of the texels on and beside a path.
Rgb color_along(const Raster& raster, const Path& path);

Rgb color_in(const Raster& raster, const Component& region);

/// Adds the candidates to a drawing that has its overall colour. A stroke takes that too, unless
/// its own colour is clearly another.
void add_strokes(LineArt& line_art, const std::vector<Candidate>& candidates, const Raster& raster,
                 Rgb grey);

}  // namespace vecdoom::art
