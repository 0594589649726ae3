#include "outputs/screen/glow.hpp"

#include <numeric>
#include <span>

#include "outputs/screen/pixel_rows.hpp"

namespace vecdoom::screen {
namespace {

using rows::kChannels;

constexpr int kBorder = 12;  // cells: more than the far blur ever reaches
constexpr int kLeft = kChannels * kBorder;

/// Half of a Gaussian of `sigma` cells whose whole adds up to `total`.
std::vector<float> gaussian(float sigma, float total) {
  // Shrinking to cells and widening again already blur the picture, with a variance of 0.25.
  const float variance = std::max(sigma * sigma - 0.25F, 0.05F);
  std::vector<float> weights(std::min(static_cast<int>(2.4F * std::sqrt(variance)) + 2, kBorder));
  for (size_t i = 0; i < weights.size(); ++i) weights[i] = std::exp(-0.5F * i * i / variance);
  const float sum = 2 * std::reduce(weights.begin(), weights.end()) - weights[0];
  for (float& weight : weights) weight *= total / sum;
  return weights;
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
      rows::add_bytes(bytes_of(lines.row(y)), sums.data(), kChannels * size_.width);
    }
    for (int level = shift_ - 1; level >= 0; --level)
      rows::add_pairs(sums.data(), cells_.width << level);
    rows::to_floats(sums.data(), 1.0F / static_cast<float>(255 << 2 * shift_), shrunk_row(row),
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
    rows::add_blur(shrunk_row(row), stride, near_weights_, &near[kLeft], count);
    rows::add_blur(shrunk_row(row), stride, far_weights_, &far[kLeft], count);
    rows::add_blur(&near[kLeft], kChannels, near_weights_, blurred.data(), count);
    rows::add_blur(&far[kLeft], kChannels, far_weights_, blurred.data(), count);
    rows::to_bytes(blurred.data(), strength, bytes_of(&glow_[row * cells_.width]), count);
  }
}

void Glow::widen(int row, uint32_t* out, uint32_t* spare) const {
  const uint32_t* in = &glow_[std::clamp(row, 0, cells_.height - 1) * cells_.width];
  for (int level = 0; level < shift_; ++level) {
    uint32_t* const wider = (shift_ - level) % 2 == 1 ? out : spare;
    rows::double_width(in, wider, cells_.width << level);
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
    rows::blend(bytes_of(lines.row(y)), bytes_of(upper.data()), bytes_of(lower.data()),
                position(y) & 255, bytes_of(out), kChannels * size_.width);
  }
}

}  // namespace vecdoom::screen
