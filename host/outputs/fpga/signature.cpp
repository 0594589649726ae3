#include "outputs/fpga/signature.hpp"

#include <algorithm>

#include "outputs/fpga/link/vector_code.hpp"

namespace vecdoom::fpga {
namespace {

constexpr uint32_t kSignatureSeed = 0xFFFFFFFF;

/// One item of a CRC with the polynomial x^32 + x^7 + x^5 + x^3 + x^2 + x + 1.
template <int kBits>
uint32_t absorb(uint32_t crc, uint32_t item) {
  const uint32_t top = crc >> (32 - kBits) ^ item;
  return crc << kBits ^ top << 7 ^ top << 5 ^ top << 3 ^ top << 2 ^ top << 1 ^ top;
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
  for (const uint8_t index : picture.pixels) crc = absorb<12>(crc, pins[index]);
  return crc;
}

uint32_t scan_crc(const RgbPicture& picture) {
  uint32_t crc = kSignatureSeed;
  for (const Rgb pixel : picture.pixels) {
    crc = absorb<24>(crc, pixel.red << 16 | pixel.green << 8 | pixel.blue);
  }
  return crc;
}

uint32_t list_crc(std::span<const Vector> vectors, int link_version) {
  return with_link_format(link_version, [&]<typename Format>(Format) {
    uint32_t crc = kSignatureSeed;
    for (const Vector& vector : vectors) {
      for (const int field :
           {+vector.x0, +vector.y0, +vector.x1, +vector.y1, Format::color_of(vector)}) {
        crc = absorb<Format::kSignatureBits>(crc, field);
      }
    }
    return crc;
  });
}

}  // namespace vecdoom::fpga
