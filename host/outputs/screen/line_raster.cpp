// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "outputs/screen/line_raster.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outputs/screen/line_raster.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::screen::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Most lines light only a few pixels of a row, so wider vectors would be wasted.
constexpr hn::CappedTag<float, 8> kFloats;
constexpr hn::CappedTag<int32_t, 8> kInts;
constexpr int kLanes = hn::MaxLanes(kFloats);

using Floats = hn::Vec<decltype(kFloats)>;
using Ints = hn::Vec<decltype(kInts)>;

HWY_INLINE Floats all(float value) {
  return hn::Set(kFloats, value);
}

/// Lights pixels with `share` 256ths of a colour. Each channel keeps the brighter value.
HWY_INLINE Ints with_light(Ints pixels, Rgb color, Ints share) {
#if HWY_TARGET == HWY_SCALAR  // which cannot split a lane
  int32_t pixel = 0;
  for (const auto& [shift, level] : {std::pair{16, color.red}, {8, color.green}, {0, color.blue}})
    pixel |= std::max(hn::GetLane(pixels) >> shift & 255, level * hn::GetLane(share) >> 8) << shift;
  return hn::Set(kInts, pixel);
#else
  constexpr hn::Repartition<uint16_t, decltype(kInts)> kHalves;
  constexpr hn::Repartition<uint8_t, decltype(kInts)> kBytes;
  const auto shares = hn::BitCast(kHalves, hn::Or(share, hn::ShiftLeft<16>(share)));
  const auto red_blue = hn::BitCast(kHalves, hn::Set(kInts, color.red << 16 | color.blue));
  const auto green = hn::BitCast(kHalves, hn::Set(kInts, color.green));
  const auto lit = hn::Or(hn::ShiftRight<8>(hn::Mul(red_blue, shares)),
                          hn::And(hn::Mul(green, shares), hn::Set(kHalves, 0xFF00)));
  return hn::BitCast(kInts, hn::Max(hn::BitCast(kBytes, lit), hn::BitCast(kBytes, pixels)));
#endif
}

void draw_segment(uint32_t* pixels, int stride, int width, Strip strip, ScreenPoint top,
                  ScreenPoint bottom, Falloff falloff, Rgb color) {
  const float across = bottom.x - top.x;
  const float down = bottom.y - top.y;
  const float length = std::max(std::sqrt(across * across + down * down), 1e-3F);
  const ScreenPoint direction =
      length > 1e-3F ? ScreenPoint{across / length, down / length} : ScreenPoint{0, 1};
  const float reach = falloff.outer;

  // On each row the light lies within both the line's bounding box and the band along its
  // direction.
  const float leftmost = std::max(std::min(top.x, bottom.x) - reach, 0.0F);
  const float rightmost = std::min(std::max(top.x, bottom.x) + reach, width - 1.0F);
  const float rise = std::max(direction.y, 1e-5F);
  const float run = direction.x / rise;
  const float half_band = reach / rise + 0.01F;
  const int first_row = std::max(static_cast<int>(top.y - reach + 1), strip.top);
  const int last_row = std::min(static_cast<int>(bottom.y + reach), strip.end - 1);

  for (int y = first_row; y <= last_row; ++y) {
    const float below = static_cast<float>(y) - top.y;
    const float middle = top.x + below * run;
    const bool level = direction.y < 1e-3F;
    const auto first = static_cast<int>(level ? leftmost : std::max(middle - half_band, leftmost));
    const auto last = static_cast<int>(level ? rightmost : std::min(middle + half_band, rightmost));
    uint32_t* const row = pixels + static_cast<size_t>(y) * stride;
    for (int x = first; x <= last; x += kLanes) {
      const Floats beside = hn::Iota(kFloats, 0) + all(static_cast<float>(x)) - all(top.x);
      const Floats along = beside * all(direction.x) + all(below * direction.y);
      const Floats aside = beside * all(direction.y) - all(below * direction.x);
      const Floats beyond = hn::Max(hn::Max(hn::Neg(along), along - all(length)), all(0));
      const Floats light =
          (all(reach * reach) - aside * aside - beyond * beyond) * all(256 * falloff.slope);
      const Ints share = hn::ConvertTo(kInts, hn::Min(hn::Max(light, all(0)), all(256)));
      auto* const place = reinterpret_cast<int32_t*>(row + x);
      hn::StoreU(with_light(hn::LoadU(kInts, place), color, share), kInts, place);
    }
  }
}

}  // namespace
}  // namespace vecdoom::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::screen {

HWY_EXPORT(draw_segment);

void LineRaster::resize(Size size) {
  if (size == size_) return;
  size_ = size;
  // A stride that is a power of two would put a column's pixels in one set of the cache.
  stride_ = (size.width + kMargin + 15) / 16 * 16 | 16;
  pixels_.assign(static_cast<size_t>(stride_) * size.height, 0);
}

void LineRaster::draw(Strip strip, ScreenPoint from, ScreenPoint to, float width, Rgb color) {
  if (from.y > to.y) std::swap(from, to);
  const Falloff falloff(width);
  if (to.y + falloff.outer < strip.top || from.y - falloff.outer > strip.end) return;
  const auto draw_here = HWY_DYNAMIC_DISPATCH(draw_segment);
  draw_here(pixels_.data(), stride_, size_.width, strip, from, to, falloff, color);
}

float coverage_at(float distance, float width) {
  const Falloff falloff(width);
  return std::clamp((falloff.outer * falloff.outer - distance * distance) * falloff.slope, 0.0F,
                    1.0F);
}

}  // namespace vecdoom::screen
#endif
