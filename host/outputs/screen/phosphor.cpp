#include "outputs/screen/phosphor.hpp"

#include <memory>
#include <utility>

#include "outputs/screen/pixel_rows.hpp"

namespace vecdoom::screen {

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
        rows::fade(lines_.row(y), list.size.width, left);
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
    rows::unpack(pixels.get(), &picture_.at(0, strip.top), count);
  });
  return picture_;
}

}  // namespace vecdoom::screen
