#pragma once

#include <cstdint>
#include <span>

#include "base/picture.hpp"
#include "frame/vector_list.hpp"

namespace vecdoom::fpga {

/// The nearest colour with four bits a channel, as 0xRGB.
constexpr uint16_t to_rgb444(Rgb color) {
  const auto nibble = [](int level) { return (level + 8) / 17; };
  return static_cast<uint16_t>(nibble(color.red) << 8 | nibble(color.green) << 4 |
                               nibble(color.blue));
}

constexpr Rgb from_rgb444(unsigned bits) {
  const auto level = [](unsigned nibble) { return static_cast<uint8_t>((nibble & 15) * 17); };
  return {level(bits >> 8), level(bits >> 4), level(bits)};
}

/// display_palette() as the video pins show it.
Palette pin_palette(Tint tint);

/// What a device reports after it has scanned out `picture` in the colours of `palette`.
uint32_t scan_crc(const IndexedPicture& picture, const Palette& palette);

/// The same for a core with 24-bit colour.
uint32_t scan_crc(const RgbPicture& picture);

/// What a device reports after its link has decoded `vectors`.
uint32_t list_crc(std::span<const Vector> vectors, int link_version);

}  // namespace vecdoom::fpga
