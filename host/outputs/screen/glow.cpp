#include "outputs/screen/glow.hpp"

#include <cstring>
#include <numeric>
#include <span>

#include "base/vectorized.hpp"

namespace vecdoom::screen {
namespace {

constexpr int kChannels = 4;
constexpr int kBorder = 12;  // cells: more than the far blur ever reaches
constexpr int kLeft = kChannels * kBorder;

/// Half of a Gaussian of `sigma` cells whose whole adds up to `total`.
std::vector<float> gaussian(float sigma, float total) {
  // Shrinking and spreading blur by this much themselves.
  const float variance = std::max(sigma * sigma - 0.25F, 0.05F);
  std::vector<float> weights(std::min(static_cast<int>(2.4F * std::sqrt(variance)) + 2, kBorder));
  for (size_t i = 0; i < weights.size(); ++i) weights[i] = std::exp(-0.5F * i * i / variance);
  const float sum = 2 * std::reduce(weights.begin(), weights.end()) - weights[0];
  for (float& weight : weights) weight *= total / sum;
  return weights;
}

VECDOOM_VECTORIZED void add_bytes(const uint8_t* __restrict bytes, uint16_t* __restrict sums,
                                  int count) {
  for (int i = 0; i < count; ++i) sums[i] += bytes[i];
}

/// Adds each pixel's four sums to its neighbour's, in place.
VECDOOM_VECTORIZED void add_pairs(uint16_t* sums, int pairs) {
  for (int i = 0; i < pairs; ++i) {
    std::array<uint64_t, 2> pair;
    std::memcpy(pair.data(), sums + 2 * kChannels * i, sizeof pair);
    pair[0] += pair[1];
    std::memcpy(sums + kChannels * i, pair.data(), sizeof pair[0]);
  }
}

VECDOOM_VECTORIZED void to_floats(const uint16_t* __restrict sums, float scale,
                                  float* __restrict out, int count) {
  for (int i = 0; i < count; ++i) out[i] = sums[i] * scale;
}

/// Adds to `out` the blur of values that lie `stride` apart.
VECDOOM_VECTORIZED void add_blur(const float* __restrict in, int stride,
                                 std::span<const float> weights, float* __restrict out, int count) {
  const float middle = weights[0];
  for (int i = 0; i < count; ++i) out[i] += middle * in[i];
  for (int tap = 1; tap < std::ssize(weights); ++tap) {
    const float weight = weights[tap];
    const float* before = in - tap * stride;
    const float* after = in + tap * stride;
    for (int i = 0; i < count; ++i) out[i] += weight * (before[i] + after[i]);
  }
}

/// Light adds up at a power of about 1.4 of a pixel's value. This curve takes that power back.
VECDOOM_VECTORIZED void to_bytes(const float* __restrict light, float strength,
                                 uint8_t* __restrict out, int count) {
  for (int i = 0; i < count; ++i) {
    const float value = strength * (70 * std::sqrt(light[i]) + 200 * light[i]);
    out[i] = static_cast<uint8_t>(static_cast<int>(value < 255 ? value : 255));
  }
}

/// Three parts of `near` and one of `far`, in each channel.
inline uint32_t toward(uint32_t near, uint32_t far) {
  constexpr uint32_t kEven = 0x00FF00FF;
  const uint32_t even = 3 * (near & kEven) + (far & kEven) + 0x00020002;
  const uint32_t odd = 3 * (near >> 8 & kEven) + (far >> 8 & kEven) + 0x00020002;
  return (even >> 2 & kEven) | (odd >> 2 & kEven) << 8;
}

VECDOOM_VECTORIZED void double_width(const uint32_t* __restrict in, uint32_t* __restrict out,
                                     int count) {
  out[0] = in[0];
  for (int i = 0; i + 1 < count; ++i) {
    out[2 * i + 1] = toward(in[i], in[i + 1]);
    out[2 * i + 2] = toward(in[i + 1], in[i]);
  }
  out[2 * count - 1] = in[count - 1];
}

/// The glow fills what the lines leave dark, so that a bright line keeps its hue.
VECDOOM_VECTORIZED void blend(const uint8_t* __restrict lines, const uint8_t* __restrict upper,
                              const uint8_t* __restrict lower, uint16_t share,
                              uint8_t* __restrict out, int count) {
  const auto rest = static_cast<uint16_t>(256 - share);
  for (int i = 0; i < count; ++i) {
    const auto glow =
        static_cast<uint16_t>(static_cast<uint16_t>(upper[i] * rest + lower[i] * share) >> 8);
    const auto dark = static_cast<uint16_t>(256 - lines[i]);
    out[i] = static_cast<uint8_t>(lines[i] + (static_cast<uint16_t>(glow * dark) >> 8));
  }
}

uint8_t* bytes_of(uint32_t* pixels) {
  return reinterpret_cast<uint8_t*>(pixels);
}

}  // namespace

void Glow::resize(Size size) {
  constexpr int kMostRows = 360;
  if (size == size_) return;
  size_ = size;
  for (shift_ = 1; size.height >> shift_ > kMostRows;) ++shift_;
  cells_ = {((size.width - 1) >> shift_) + 1, ((size.height - 1) >> shift_) + 1};
  const float cells_high = static_cast<float>(size.height) / static_cast<float>(1 << shift_);
  near_weights_ = gaussian(cells_high / 360, std::sqrt(0.45F));
  far_weights_ = gaussian(cells_high / 100, std::sqrt(0.35F));

  shrunk_.assign(shrunk_stride() * (cells_.height + 2 * kBorder), 0);
  glow_.resize(cells_.area());
}

int Glow::shrunk_stride() const {
  return kChannels * (cells_.width + 2 * kBorder);
}

float* Glow::shrunk_row(int row) {
  return &shrunk_[(row + kBorder) * shrunk_stride() + kLeft];
}

Strip Glow::cells_of(Strip strip) const {
  return {strip.top >> shift_, ((strip.end - 1) >> shift_) + 1};
}

void Glow::shrink(LineRaster& lines, Strip strip) {
  std::vector<uint16_t> sums(kChannels * cells_.width << shift_);
  const Strip cells = cells_of(strip);
  for (int row = cells.top; row < cells.end; ++row) {
    std::ranges::fill(sums, 0);
    for (int y = row << shift_; y < std::min((row + 1) << shift_, size_.height); ++y) {
      add_bytes(bytes_of(lines.row(y)), sums.data(), kChannels * size_.width);
    }
    for (int level = shift_ - 1; level >= 0; --level) add_pairs(sums.data(), cells_.width << level);
    to_floats(sums.data(), 1.0F / static_cast<float>(255 << 2 * shift_), shrunk_row(row),
              kChannels * cells_.width);
  }
}

void Glow::blur(float strength, Strip strip) {
  const int stride = shrunk_stride();
  const int count = kChannels * cells_.width;
  std::vector<float> near(stride);
  std::vector<float> far(stride);
  std::vector<float> blurred(stride);
  const Strip cells = cells_of(strip);
  for (int row = cells.top; row < cells.end; ++row) {
    for (std::vector<float>* sum : {&near, &far, &blurred}) std::ranges::fill(*sum, 0.0F);
    add_blur(shrunk_row(row), stride, near_weights_, &near[kLeft], count);
    add_blur(shrunk_row(row), stride, far_weights_, &far[kLeft], count);
    add_blur(&near[kLeft], kChannels, near_weights_, blurred.data(), count);
    add_blur(&far[kLeft], kChannels, far_weights_, blurred.data(), count);
    to_bytes(blurred.data(), strength, bytes_of(&glow_[row * cells_.width]), count);
  }
}

void Glow::widen(int row, uint32_t* out, uint32_t* spare) const {
  const uint32_t* in = &glow_[std::clamp(row, 0, cells_.height - 1) * cells_.width];
  for (int level = 0; level < shift_; ++level) {
    uint32_t* const wider = (shift_ - level) % 2 == 1 ? out : spare;
    double_width(in, wider, cells_.width << level);
    in = wider;
  }
}

void Glow::spread(LineRaster& lines, Strip strip, uint32_t* out, size_t stride) const {
  // In 256ths of a cell, from the middle of the first.
  const auto position = [&](int y) { return ((256 * y + 128) >> shift_) - 128; };
  std::vector<uint32_t> upper(cells_.width << shift_);
  std::vector<uint32_t> lower(upper.size());
  std::vector<uint32_t> spare(upper.size());
  int lower_row = position(strip.top) >> 8;
  widen(lower_row, lower.data(), spare.data());
  for (int y = strip.top; y < strip.end; ++y, out += stride) {
    if (lower_row == position(y) >> 8) {
      upper.swap(lower);
      widen(++lower_row, lower.data(), spare.data());
    }
    blend(bytes_of(lines.row(y)), bytes_of(upper.data()), bytes_of(lower.data()), position(y) & 255,
          bytes_of(out), kChannels * size_.width);
  }
}

}  // namespace vecdoom::screen
