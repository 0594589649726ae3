#pragma once

#include <array>
#include <cstdint>

namespace vecdoom {

struct Rgb {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;

  friend constexpr bool operator==(Rgb, Rgb) = default;
};

using Palette = std::array<Rgb, 256>;

}  // namespace vecdoom
