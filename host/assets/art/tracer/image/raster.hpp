#pragma once

#include "assets/art/tracer/image/field.hpp"
#include "assets/wad/image.hpp"

namespace vecdoom::art {

/// Lightness from 0 to 255, then red against green and blue against yellow. Dark shades are
/// spread out, since most of Doom's art is dark.
using Tones = std::array<ScalarMap, 3>;

/// An image made ready for tracing.
struct Raster {
  Raster(const wad::Image& image, const Palette& palette, TexelGrid shape);

  const ScalarMap& lightness() const { return tones[0]; }

  TexelGrid grid;
  Mask opaque;
  TexelMap<Rgb> colors;  // they bleed into the transparent texels, so that no edge shows there
  Tones tones;
};

/// A very large image gives a smaller raster, which bounds time, memory and strokes.
Raster raster_for(Use use, const wad::Image& image, const Palette& palette);

/// How far lightness strays from one texel to the next where there is no line.
float grain_of(const ScalarMap& lightness);

}  // namespace vecdoom::art
