#include "outputs/screen/line_raster.hpp"

#include <cstring>

#include "base/vectorized.hpp"

namespace vecdoom::screen {
namespace {

constexpr int kLanes = 8;
using FloatLanes = float __attribute__((vector_size(4 * kLanes)));
using IntLanes = int32_t __attribute__((vector_size(4 * kLanes)));
using HalfLanes = uint16_t __attribute__((vector_size(4 * kLanes)));
using ByteLanes = uint8_t __attribute__((vector_size(4 * kLanes)));

/// Light falls with the square of the distance, from full at `inner` to none at `outer`. That needs
/// no root, and makes up for a monitor's gamma, which would give a straight ramp a ropy look.
struct Falloff {
  explicit Falloff(float width) : outer(width / 2 + 0.6F) {
    const float inner = std::max(width / 2 - 0.6F, 0.0F);
    slope = 1 / (outer * outer - inner * inner);
  }

  float outer;
  float slope;
};

VECDOOM_VECTORIZED void draw_segment(uint32_t* pixels, int stride, int width, Strip strip,
                                     ScreenPoint top, ScreenPoint bottom, Falloff falloff,
                                     Rgb color) {
  const float across = bottom.x - top.x;
  const float down = bottom.y - top.y;
  const float length = std::max(std::sqrt(across * across + down * down), 1e-3F);
  const ScreenPoint direction =
      length > 1e-3F ? ScreenPoint{across / length, down / length} : ScreenPoint{0, 1};
  const float reach = falloff.outer;

  // On each row the light lies within both the line's box and its endless band.
  const float leftmost = std::max(std::min(top.x, bottom.x) - reach, 0.0F);
  const float rightmost = std::min(std::max(top.x, bottom.x) + reach, width - 1.0F);
  const float rise = std::max(direction.y, 1e-5F);
  const float run = direction.x / rise;
  const float half_band = reach / rise + 0.01F;
  const int first_row = std::max(static_cast<int>(top.y - reach + 1), strip.top);
  const int last_row = std::min(static_cast<int>(bottom.y + reach), strip.end - 1);

  const FloatLanes steps{0, 1, 2, 3, 4, 5, 6, 7};
  const auto red_blue = HalfLanes(IntLanes{} + (color.red << 16 | color.blue));
  const auto green = HalfLanes(IntLanes{} + color.green);
  for (int y = first_row; y <= last_row; ++y) {
    const float below = static_cast<float>(y) - top.y;
    const float middle = top.x + below * run;
    const bool level = direction.y < 1e-3F;
    const auto first = static_cast<int>(level ? leftmost : std::max(middle - half_band, leftmost));
    const auto last = static_cast<int>(level ? rightmost : std::min(middle + half_band, rightmost));
    uint32_t* const row = pixels + static_cast<size_t>(y) * stride;
    for (int x = first; x <= last; x += kLanes) {
      const FloatLanes beside = steps + (static_cast<float>(x) - top.x);
      const FloatLanes along = beside * direction.x + below * direction.y;
      const FloatLanes aside = beside * direction.y - below * direction.x;
      FloatLanes beyond = -along > along - length ? -along : along - length;
      beyond = beyond > 0 ? beyond : 0;
      FloatLanes light = (reach * reach - aside * aside - beyond * beyond) * (256 * falloff.slope);
      light = light > 0 ? light : 0;
      light = light < 256 ? light : 256;

      const IntLanes share = __builtin_convertvector(light, IntLanes);
      const auto shares = HalfLanes(share | share << 16);
      const auto lit = ByteLanes((red_blue * shares >> 8) | (green * shares & 0xFF00));
      ByteLanes old;
      std::memcpy(&old, row + x, sizeof old);
      old = lit > old ? lit : old;
      std::memcpy(row + x, &old, sizeof old);
    }
  }
}

}  // namespace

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
  draw_segment(pixels_.data(), stride_, size_.width, strip, from, to, falloff, color);
}

float coverage_at(float distance, float width) {
  const Falloff falloff(width);
  return std::clamp((falloff.outer * falloff.outer - distance * distance) * falloff.slope, 0.0F,
                    1.0F);
}

}  // namespace vecdoom::screen
