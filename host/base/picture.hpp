#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/color.hpp"
#include "base/size.hpp"

namespace vecdoom {

/// A grid of pixels, row by row from the top left.
template <typename Pixel>
struct Picture {
  Size size;
  std::vector<Pixel> pixels;

  Picture() = default;
  explicit Picture(Size extent, Pixel fill = {}) : size(extent), pixels(extent.area(), fill) {}

  Pixel& at(int x, int y) { return pixels[y * size.width + x]; }
  const Pixel& at(int x, int y) const { return pixels[y * size.width + x]; }

  friend bool operator==(const Picture&, const Picture&) = default;
};

using IndexedPicture = Picture<uint8_t>;
using RgbPicture = Picture<Rgb>;

inline RgbPicture to_rgb(const IndexedPicture& picture, const Palette& palette) {
  RgbPicture result(picture.size);
  for (size_t i = 0; i < picture.pixels.size(); ++i) result.pixels[i] = palette[picture.pixels[i]];
  return result;
}

}  // namespace vecdoom
