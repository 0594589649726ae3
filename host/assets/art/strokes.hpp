#pragma once

#include <cstdint>
#include <vector>

#include "base/color.hpp"
#include "base/size.hpp"

namespace vecdoom::art {

inline constexpr Rgb kWhite{255, 255, 255};

/// A place in an image. Texel (0, 0) covers the square from (0, 0) to (1, 1), and v runs down.
struct TexelPoint {
  float u = 0;
  float v = 0;

  friend bool operator==(TexelPoint, TexelPoint) = default;
};

/// From this weight up, a short stroke shows for as long as a longer one.
inline constexpr float kLetteringWeight = 5;

/// A polyline in one colour. It shows when both its gap and its length project to a few pixels.
struct Stroke {
  std::vector<TexelPoint> points;  // two or more; on a tile they may run past its edges
  Rgb color = kWhite;              // at full brightness
  float brightness = 1;            // 0 to 1
  float gap = 0;     // texels to the nearest stronger stroke alongside; for shading, on average
  float weight = 1;  // multiplies both projected sizes: about 1, and more for accents and sprites
  /// A lamp, a sign, a switch's light or an eye: drawn bright, whatever the sector's light.
  bool accent = false;
  /// Horizontal or vertical across the whole tile, so that it joins its neighbours in one line.
  bool endless = false;
  /// One of the many lines that fill an area with its light and colour.
  bool shading = false;

  friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct OutlinePoint {
  TexelPoint at;
  /// Leaving this point out moves the outline by this many texels. The points at or above any
  /// threshold form a good outline for that tolerance.
  float significance = 0;
  Rgb color = kWhite;  // of the edge that starts here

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

/// A texture, flat, sky, sprite or picture as lines.
struct LineArt {
  Size size;
  Rgb color = kWhite;           // the overall colour
  std::vector<Stroke> strokes;  // strongest first

  // For sprites and see-through textures only.
  std::vector<Outline> outlines;
  std::vector<std::vector<OpaqueRun>> shape;  // by column: what hides things behind it

  /// The mean brightness of the WAD's picture, from 0 to 1. A surface's lines are lit so that
  /// together they give about as much light as it does.
  float lightness = 0.3F;

  friend bool operator==(const LineArt&, const LineArt&) = default;
};

}  // namespace vecdoom::art
