#include "renderer/brush.hpp"

#include <algorithm>

namespace vecdoom::renderer {
namespace {

/// For each spectre pixel in turn, whether it copies the pixel below or the one above.
constexpr std::string_view kFuzzPattern = "+-+-++-++-+++-+++----+--++++-+-++--++----++++-++-+";

/// Other players wear grey, brown or red where the sprite has its ramp of greens.
uint8_t translate(uint8_t index, uint8_t translation) {
  constexpr std::array<uint8_t, 4> kRamps = {0x70, 0x60, 0x40, 0x20};
  return (index & 0xf0) == kRamps[0] ? kRamps[translation % kRamps.size()] | (index & 0x0f) : index;
}

}  // namespace

void Brush::clear(int fuzz_position, Name colormap_lump) {
  colormap_lump_ = colormap_lump;
  std::ranges::fill(picture_.pixels, 0);
  fuzz_position_ = fuzz_position;
}

void Brush::column(int x, Rows rows, wad::Bytes texels, const ColumnMapping& mapping) {
  const int period = mapping.period;
  const bool is_power_of_two = (period & (period - 1)) == 0;
  const wad::Colormap colormap = shades(mapping.colormap);
  Fixed position = mapping.at_horizon + mapping.step * (rows.top - mapping.horizon);
  for (int y = rows.top; y <= rows.bottom; ++y, position += mapping.step) {
    const size_t row = is_power_of_two ? position.floor() & (period - 1)
                                       : (position.floor() % period + period) % period;
    const uint8_t color =
        colormap[translate(row < texels.size() ? texels[row] : 0, mapping.translation)];
    uint8_t& pixel = picture_.at(x, y);
    pixel = mapping.blend == nullptr ? color : mapping.blend->blend(color, pixel);
  }
}

void Brush::post(int x, Rows clip, const wad::Post& run, Fixed scale, ColumnMapping mapping) {
  constexpr int kBits = Fixed::kFractionBits;
  const int64_t top = int64_t{mapping.horizon} * Fixed::kOne -
                      ((int64_t{mapping.at_horizon.raw} * scale.raw) >> kBits) +
                      int64_t{scale.raw} * run.top;
  const int64_t bottom = top + scale.raw * std::ssize(run.texels);
  const int64_t first = std::max<int64_t>((top + Fixed::kOne - 1) >> kBits, clip.top);
  const int64_t last = std::min<int64_t>((bottom - 1) >> kBits, clip.bottom);
  if (first > last) return;

  const Rows rows{static_cast<int16_t>(first), static_cast<int16_t>(last)};
  mapping.at_horizon -= Fixed::from_int(run.top);
  if (mapping.fuzz) {
    fuzz(x, rows);
  } else {
    column(x, rows, run.onward, mapping);
  }
}

void Brush::span(Span run, wad::Bytes flat, MapPoint start, MapPoint step, int colormap) {
  // Doom steps both coordinates in one word, as 6.10 each, so a carry from v nudges u.
  const auto pack = [](MapPoint point) {
    return (static_cast<uint32_t>(point.x.raw) << 10 & 0xffff0000) |
           (static_cast<uint32_t>(point.y.raw) >> 6 & 0xffff);
  };
  const wad::Colormap shaded = shades(colormap);
  uint32_t position = pack(start);
  for (int x = run.x1; x <= run.x2; ++x, position += pack(step)) {
    picture_.at(x, run.y) = shaded[flat[(position >> 4 & 0x0fc0) | position >> 26]];
  }
}

void Brush::exact_span(Span run, wad::Bytes flat, MapPoint start, MapPoint step, int colormap) {
  constexpr int kLastTexel = wad::kFlatSide - 1;
  const wad::Colormap shaded = shades(colormap);
  for (int x = run.x1; x <= run.x2; ++x, start.x += step.x, start.y += step.y) {
    const int row = start.y.floor() & kLastTexel;
    picture_.at(x, run.y) = shaded[flat[row * wad::kFlatSide + (start.x.floor() & kLastTexel)]];
  }
}

void Brush::fuzz(int x, Rows rows) {
  const wad::Colormap darker = shades(6);
  const int last = std::min(int{rows.bottom}, picture_.size.height - 2);
  for (int y = std::max(int{rows.top}, 1); y <= last; ++y) {
    picture_.at(x, y) = darker[picture_.at(x, kFuzzPattern[fuzz_position_] == '+' ? y + 1 : y - 1)];
    fuzz_position_ = (fuzz_position_ + 1) % static_cast<int>(kFuzzPattern.size());
  }
}

}  // namespace vecdoom::renderer
