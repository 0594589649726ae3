#pragma once

#include <cstdint>
#include <vector>

#include "base/size.hpp"
#include "frame/palette.hpp"

namespace vecdoom::art {

/// A place in an image. Texel (0, 0) covers the square from (0, 0) to (1, 1), and v runs down.
struct TexelPoint {
  float u = 0;
  float v = 0;

  friend bool operator==(TexelPoint, TexelPoint) = default;
};

/// A polyline in one colour. It shows when both its gap and its length project to a few pixels.
struct Stroke {
  std::vector<TexelPoint> points;  // two or more; on a tile they may run past its edges
  Hue hue = Hue::white;
  float brightness = 1;  // 0 to 1
  float gap = 0;         // texels to the nearest stronger stroke that runs alongside
  float weight = 1;      // multiplies both projected sizes: about 1, and up to 3 for accents
  /// A lamp, a sign, a switch's light or an eye: drawn bright, whatever the sector's light.
  bool accent = false;
  /// Horizontal or vertical across the whole tile, so that it joins its neighbours in one line.
  bool endless = false;
  /// One of the parallel lines that fill an area with its colour.
  bool shading = false;

  friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct OutlinePoint {
  TexelPoint at;
  /// Leaving this point out moves the outline by this many texels. The points at or above any
  /// threshold form a good outline for that tolerance.
  float significance = 0;
  Hue hue = Hue::white;  // of the edge that starts here

  friend bool operator==(const OutlinePoint&, const OutlinePoint&) = default;
};

/// A closed loop around an opaque part, or around a hole.
using Outline = std::vector<OutlinePoint>;

/// Opaque texels of one column, from `top` up to but not including `bottom`.
struct OpaqueRun {
  int16_t top = 0;
  int16_t bottom = 0;

  friend bool operator==(OpaqueRun, OpaqueRun) = default;
};

/// A texture, flat, sky or sprite as lines.
struct LineArt {
  Size size;
  Hue hue = Hue::white;         // the overall colour
  std::vector<Stroke> strokes;  // strongest first

  // For sprites and see-through textures only.
  std::vector<Outline> outlines;
  std::vector<std::vector<OpaqueRun>> shape;  // by column: what hides things behind it

  friend bool operator==(const LineArt&, const LineArt&) = default;
};

}  // namespace vecdoom::art
