#pragma once

#include <cstdint>
#include <span>

#include "base/color.hpp"

/// The loops that run over whole rows of the picture. A pixel is 0x00RRGGBB, and so four bytes,
/// sums or floats. No output may overlap an input.
namespace vecdoom::screen::rows {

inline constexpr int kChannels = 4;

/// Multiplies each byte by `share` 256ths.
void fade(uint32_t* pixels, int count, uint16_t share);

void unpack(const uint32_t* pixels, Rgb* out, int count);

void add_bytes(const uint8_t* bytes, uint16_t* sums, int count);

/// Adds each pixel's four sums to its neighbour's, in place, which halves the row.
void add_pairs(uint16_t* sums, int pairs);

void to_floats(const uint16_t* sums, float scale, float* out, int count);

/// Adds to `out` the blur of values that lie `stride` apart. `weights` go from the middle outward.
void add_blur(const float* in, int stride, std::span<const float> weights, float* out, int count);

/// Light adds up at a power of about 1.4 of a pixel's value. This takes that power back.
void to_bytes(const float* light, float strength, uint8_t* out, int count);

/// Interpolates `count` pixels to twice as many.
void double_width(const uint32_t* in, uint32_t* out, int count);

/// Lays glow over `lines`, interpolated `share` 256ths of the way from `upper` to `lower`. The glow
/// fills only what the lines leave dark, so that a bright line keeps its hue.
void blend(const uint8_t* lines, const uint8_t* upper, const uint8_t* lower, uint16_t share,
           uint8_t* out, int count);

}  // namespace vecdoom::screen::rows
