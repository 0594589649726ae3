#include "outputs/fpga/signature.hpp"

#include <algorithm>

namespace vecdoom::fpga {
namespace {

constexpr uint32_t kSignatureSeed = 0xFFFFFFFF;

/// Twelve bits of a CRC with the polynomial x^32 + x^7 + x^5 + x^3 + x^2 + x + 1.
uint32_t absorb(uint32_t crc, uint32_t twelve_bits) {
  const uint32_t top = crc >> 20 ^ twelve_bits;
  return crc << 12 ^ top << 7 ^ top << 5 ^ top << 3 ^ top << 2 ^ top << 1 ^ top;
}

}  // namespace

Palette pin_palette(Tint tint) {
  Palette palette = display_palette(tint);
  for (Rgb& color : palette) color = from_rgb444(to_rgb444(color));
  return palette;
}

uint32_t scan_crc(const IndexedPicture& picture, const Palette& palette) {
  std::array<uint16_t, std::tuple_size_v<Palette>> pins{};
  std::ranges::transform(palette, pins.begin(), to_rgb444);
  uint32_t crc = kSignatureSeed;
  for (const uint8_t index : picture.pixels) crc = absorb(crc, pins[index]);
  return crc;
}

uint32_t list_crc(std::span<const Vector> vectors) {
  uint32_t crc = kSignatureSeed;
  for (const Vector& vector : vectors) {
    for (const int field : {+vector.x0, +vector.y0, +vector.x1, +vector.y1, +vector.color}) {
      crc = absorb(crc, field);
    }
  }
  return crc;
}

}  // namespace vecdoom::fpga
