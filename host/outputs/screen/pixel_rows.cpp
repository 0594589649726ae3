// Highway compiles this file once for each instruction set, and picks one as the program runs. The
// loops are simple enough for the compiler to vectorize.

#include "outputs/screen/pixel_rows.hpp"

#include <array>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outputs/screen/pixel_rows.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::screen::rows::HWY_NAMESPACE {
namespace {

void fade(uint32_t* pixels, int count, uint16_t share) {
  auto* const bytes = reinterpret_cast<uint8_t*>(pixels);
  for (int i = 0; i < 4 * count; ++i) bytes[i] = static_cast<uint16_t>(bytes[i] * share) >> 8;
}

void unpack(const uint32_t* __restrict pixels, Rgb* __restrict out, int count) {
  for (int i = 0; i < count; ++i) {
    out[i].red = static_cast<uint8_t>(pixels[i] >> 16);
    out[i].green = static_cast<uint8_t>(pixels[i] >> 8);
    out[i].blue = static_cast<uint8_t>(pixels[i]);
  }
}

void add_bytes(const uint8_t* __restrict bytes, uint16_t* __restrict sums, int count) {
  for (int i = 0; i < count; ++i) sums[i] += bytes[i];
}

void add_pairs(uint16_t* sums, int pairs) {
  for (int i = 0; i < pairs; ++i) {
    std::array<uint64_t, 2> pair;
    std::memcpy(pair.data(), sums + 2 * kChannels * i, sizeof pair);
    pair[0] += pair[1];
    std::memcpy(sums + kChannels * i, pair.data(), sizeof pair[0]);
  }
}

void to_floats(const uint16_t* __restrict sums, float scale, float* __restrict out, int count) {
  for (int i = 0; i < count; ++i) out[i] = sums[i] * scale;
}

void add_blur(const float* __restrict in, int stride, std::span<const float> weights,
              float* __restrict out, int count) {
  const float middle = weights[0];
  for (int i = 0; i < count; ++i) out[i] += middle * in[i];
  for (int tap = 1; tap < std::ssize(weights); ++tap) {
    const float weight = weights[tap];
    const float* before = in - tap * stride;
    const float* after = in + tap * stride;
    for (int i = 0; i < count; ++i) out[i] += weight * (before[i] + after[i]);
  }
}

void to_bytes(const float* __restrict light, float strength, uint8_t* __restrict out, int count) {
  for (int i = 0; i < count; ++i) {
    const float value = strength * (70 * std::sqrt(light[i]) + 200 * light[i]);
    out[i] = static_cast<uint8_t>(static_cast<int>(value < 255 ? value : 255));
  }
}

/// Three parts of `near` and one of `far`, in each channel.
HWY_INLINE uint32_t toward(uint32_t near, uint32_t far) {
  constexpr uint32_t kEven = 0x00FF00FF;
  const uint32_t even = 3 * (near & kEven) + (far & kEven) + 0x00020002;
  const uint32_t odd = 3 * (near >> 8 & kEven) + (far >> 8 & kEven) + 0x00020002;
  return (even >> 2 & kEven) | (odd >> 2 & kEven) << 8;
}

void double_width(const uint32_t* __restrict in, uint32_t* __restrict out, int count) {
  out[0] = in[0];
  for (int i = 0; i + 1 < count; ++i) {
    out[2 * i + 1] = toward(in[i], in[i + 1]);
    out[2 * i + 2] = toward(in[i + 1], in[i]);
  }
  out[2 * count - 1] = in[count - 1];
}

void blend(const uint8_t* __restrict lines, const uint8_t* __restrict upper,
           const uint8_t* __restrict lower, uint16_t share, uint8_t* __restrict out, int count) {
  const auto rest = static_cast<uint16_t>(256 - share);
  for (int i = 0; i < count; ++i) {
    const auto glow =
        static_cast<uint16_t>(static_cast<uint16_t>(upper[i] * rest + lower[i] * share) >> 8);
    const auto dark = static_cast<uint16_t>(256 - lines[i]);
    out[i] = static_cast<uint8_t>(lines[i] + (static_cast<uint16_t>(glow * dark) >> 8));
  }
}

}  // namespace
}  // namespace vecdoom::screen::rows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::screen::rows {

HWY_EXPORT(fade);
HWY_EXPORT(unpack);
HWY_EXPORT(add_bytes);
HWY_EXPORT(add_pairs);
HWY_EXPORT(to_floats);
HWY_EXPORT(add_blur);
HWY_EXPORT(to_bytes);
HWY_EXPORT(double_width);
HWY_EXPORT(blend);

void fade(uint32_t* pixels, int count, uint16_t share) {
  HWY_DYNAMIC_DISPATCH(fade)(pixels, count, share);
}

void unpack(const uint32_t* pixels, Rgb* out, int count) {
  HWY_DYNAMIC_DISPATCH(unpack)(pixels, out, count);
}

void add_bytes(const uint8_t* bytes, uint16_t* sums, int count) {
  HWY_DYNAMIC_DISPATCH(add_bytes)(bytes, sums, count);
}

void add_pairs(uint16_t* sums, int pairs) {
  HWY_DYNAMIC_DISPATCH(add_pairs)(sums, pairs);
}

void to_floats(const uint16_t* sums, float scale, float* out, int count) {
  HWY_DYNAMIC_DISPATCH(to_floats)(sums, scale, out, count);
}

void add_blur(const float* in, int stride, std::span<const float> weights, float* out, int count) {
  HWY_DYNAMIC_DISPATCH(add_blur)(in, stride, weights, out, count);
}

void to_bytes(const float* light, float strength, uint8_t* out, int count) {
  HWY_DYNAMIC_DISPATCH(to_bytes)(light, strength, out, count);
}

void double_width(const uint32_t* in, uint32_t* out, int count) {
  HWY_DYNAMIC_DISPATCH(double_width)(in, out, count);
}

void blend(const uint8_t* lines, const uint8_t* upper, const uint8_t* lower, uint16_t share,
           uint8_t* out, int count) {
  HWY_DYNAMIC_DISPATCH(blend)(lines, upper, lower, share, out, count);
}

}  // namespace vecdoom::screen::rows
#endif
