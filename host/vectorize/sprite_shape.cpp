// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "vectorize/sprite_shape.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vectorize/sprite_shape.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::vectorize::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

/// One that is far off the screen gives some pixel that is off it on the same side.
HWY_INLINE Ints nearest_pixel(float origin, float scale, Floats texel) {
  const Floats place = hn::Floor(all(origin) + texel * all(scale) + all(0.5F));
  return hn::ConvertTo(kInts, hn::Min(hn::Max(place, all(-8192.0F)), all(8192.0F)));
}

HWY_FLATTEN void hide_behind(const SpriteShape& shape, const ShapePlacement& placement,
                             OcclusionMask& mask) {
  const auto [origin, scale, stride, halo, clip_left, clip, last_row] = placement;
  const Ints first_column = all(clip_left);
  const Ints last_column = all(clip_left + static_cast<int>(clip.size()) - 1);
  const Floats step = all(static_cast<float>(stride));
  for (const SpriteShape::Runs& runs : shape.runs) {
    for (int lane = 0; lane < SpriteShape::Runs::kSize; lane += kLanes) {
      const Floats u = load(runs.column[lane]);
      const Floats next_u = hn::Min(u + step, all(static_cast<float>(shape.columns)));
      const Ints a = nearest_pixel(origin.x, scale.x, u);
      const Ints b = nearest_pixel(origin.x, scale.x, next_u);
      const Ints middle = hn::Min(hn::Max(hn::ShiftRight<1>(a + b), first_column), last_column);
      const Ints open = hn::GatherIndex(kInts, reinterpret_cast<const int32_t*>(clip.data()),
                                        middle - first_column);
      const Ints open_top = low_halves(open);
      const Ints open_bottom = high_halves(open);
      const IntMask is_looked_at = for_ints(
          hn::And(hn::Floor(u / step) * step == u, load(runs.top[lane]) < load(runs.bottom[lane])));
      const IntMask is_clipped =
          hn::Or(hn::Or(hn::Max(a, b) < first_column, hn::Min(a, b) > last_column),
                 open_top > open_bottom);

      std::array<int32_t, kLanes> left, top, right, bottom, wanted;
      store(left[0], hn::Min(a, b) - all(halo));
      store(right[0], hn::Max(a, b) + all(halo));
      // One row more is spared, for the edge of whatever clips the sprite.
      store(top[0], hn::Max(nearest_pixel(origin.y, scale.y, load(runs.top[lane])) - all(halo),
                            open_top + hn::IfThenZeroElse(open_top == all(0), all(1))));
      store(bottom[0],
            hn::Min(nearest_pixel(origin.y, scale.y, load(runs.bottom[lane])) + all(halo),
                    open_bottom - hn::IfThenZeroElse(open_bottom == all(last_row), all(1))));
      int count = 0;
      Chosen(hn::AndNot(is_clipped, is_looked_at)).list(0, wanted.data(), count);
      for (const int i : std::span(wanted).first(count)) {
        mask.add({left[i], top[i], right[i], bottom[i]});
      }
    }
  }
}

}  // namespace
}  // namespace vecdoom::vectorize::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::vectorize {

SpriteShape::SpriteShape(const art::LineArt& art) : columns(static_cast<int>(art.shape.size())) {
  size_t count = 0;
  for (int column = 0; column < columns; ++column) {
    for (const art::OpaqueRun run : art.shape[column]) {
      const size_t lane = count++ % Runs::kSize;
      Runs& some = lane == 0 ? runs.emplace_back() : runs.back();
      some.column[lane] = static_cast<float>(column);
      some.top[lane] = run.top;
      some.bottom[lane] = run.bottom;
    }
  }
}

HWY_EXPORT(hide_behind);

void hide_behind(const SpriteShape& shape, const ShapePlacement& placement, OcclusionMask& mask) {
  HWY_DYNAMIC_DISPATCH(hide_behind)(shape, placement, mask);
}

}  // namespace vecdoom::vectorize
#endif
