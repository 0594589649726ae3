#include "outputs/screen/phosphor.hpp"

#include <memory>
#include <utility>

#include "base/vectorized.hpp"

namespace vecdoom::screen {
namespace {

VECDOOM_VECTORIZED void fade(uint32_t* pixels, int count, uint16_t share) {
  auto* const bytes = reinterpret_cast<uint8_t*>(pixels);
  for (int i = 0; i < 4 * count; ++i) bytes[i] = static_cast<uint16_t>(bytes[i] * share) >> 8;
}

VECDOOM_VECTORIZED void unpack(const uint32_t* __restrict pixels, Rgb* __restrict out, int count) {
  for (int i = 0; i < count; ++i) {
    out[i].red = static_cast<uint8_t>(pixels[i] >> 16);
    out[i].green = static_cast<uint8_t>(pixels[i] >> 8);
    out[i].blue = static_cast<uint8_t>(pixels[i]);
  }
}

}  // namespace

void Phosphor::light_up(const VectorList& list, const Settings& settings, double seconds) {
  lines_.resize(list.size);
  glow_.resize(list.size);
  const bool lingers = std::exchange(lingers_, settings.persistence > 0);
  const auto left = static_cast<uint16_t>(255 * settings.afterglow(seconds));
  const float width = settings.width_at(list.size);
  const Palette palette = list.colors == Colors::palette ? display_palette(list.tint) : Palette{};

  for_each_strip(list.size, [&](Strip strip) {
    for (int y = strip.top; y < strip.end; ++y) {
      if (lingers) {
        fade(lines_.row(y), list.size.width, left);
      } else {
        std::fill_n(lines_.row(y), list.size.width, 0);
      }
    }
    for (const Vector& vector : list.vectors) {
      lines_.draw(strip, list.from(vector), list.to(vector), width, list.color_of(vector, palette));
    }
    if (settings.glow > 0) glow_.shrink(lines_, strip);
  });
  if (settings.glow > 0) {
    for_each_strip(list.size, [&](Strip strip) { glow_.blur(settings.glow, strip); });
  }
}

void Phosphor::write(Strip strip, const Settings& settings, uint32_t* out, size_t stride) {
  if (settings.glow > 0) return glow_.spread(lines_, strip, out, stride);
  for (int y = strip.top; y < strip.end; ++y, out += stride) {
    std::copy_n(lines_.row(y), lines_.size().width, out);
  }
}

void Phosphor::draw(const VectorList& list, const Settings& settings, double seconds,
                    uint32_t* pixels, size_t stride) {
  light_up(list, settings, seconds);
  for_each_strip(list.size,
                 [&](Strip strip) { write(strip, settings, pixels + strip.top * stride, stride); });
}

const RgbPicture& Phosphor::draw(const VectorList& list, const Settings& settings, double seconds) {
  if (picture_.size != list.size) picture_ = RgbPicture(list.size);
  light_up(list, settings, seconds);
  for_each_strip(list.size, [&](Strip strip) {
    const int count = (strip.end - strip.top) * list.size.width;
    const auto pixels = std::make_unique_for_overwrite<uint32_t[]>(count);
    write(strip, settings, pixels.get(), list.size.width);
    unpack(pixels.get(), &picture_.at(0, strip.top), count);
  });
  return picture_;
}

}  // namespace vecdoom::screen
