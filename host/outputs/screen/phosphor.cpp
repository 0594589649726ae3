#include "outputs/screen/phosphor.hpp"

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

template <typename RowAt, typename TakeRow>
void Phosphor::draw_rows(const VectorList& list, const Settings& settings, double seconds,
                         RowAt row_at, TakeRow take_row) {
  const auto [width, height] = list.size;
  lines_.resize(list.size);
  const auto left = static_cast<uint16_t>(255 * settings.afterglow(seconds));
  for (int y = 0; lingers_ && y < height; ++y) fade(lines_.row(y), width, left);

  const Palette palette = list.colors == Colors::palette ? display_palette(list.tint) : Palette{};
  for (const Vector& vector : list.vectors) {
    lines_.draw(list.from(vector), list.to(vector), settings.width_at(list.size),
                list.color_of(vector, palette));
  }

  lingers_ = settings.persistence > 0;
  if (settings.glow > 0) glow_.gather(lines_, settings.glow);
  for (int y = 0; y < height; ++y) {
    if (settings.glow > 0) {
      glow_.add_to_row(y, lines_.row(y), row_at(y));
    } else {
      std::copy_n(lines_.row(y), width, row_at(y));
    }
    take_row(y);
    // Clearing a row while it is in the cache spares a pass over the picture.
    if (!lingers_) std::fill_n(lines_.row(y), width, 0);
  }
}

void Phosphor::draw(const VectorList& list, const Settings& settings, double seconds,
                    uint32_t* pixels, size_t stride) {
  draw_rows(
      list, settings, seconds, [&](int y) { return pixels + y * stride; }, [](int) {});
}

const RgbPicture& Phosphor::draw(const VectorList& list, const Settings& settings, double seconds) {
  if (picture_.size != list.size) picture_ = RgbPicture(list.size);
  row_.resize(list.size.width);
  draw_rows(
      list, settings, seconds, [&](int) { return row_.data(); },
      [&](int y) { unpack(row_.data(), &picture_.at(0, y), list.size.width); });
  return picture_;
}

}  // namespace vecdoom::screen
