// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "vectorize/mask_columns.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vectorize/mask_columns.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::vectorize::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

static_assert(kLanes <= kMaskColumnsAtOnce && offsetof(Rows, top) == 0);

Rows dilate(const Rows* owned, std::span<Rows> admitted, int last_row) {
  const Ints no_top = all(int{Rows{}.top});
  const Ints no_bottom = all(int{Rows{}.bottom});
  const Ints apart = all(4);  // rows that are nearer touch, once both have grown
  Ints highest = no_top;
  Ints lowest = no_bottom;
  for (int x = 0; x < std::ssize(admitted); x += kLanes) {
    const IntMask is_empty = low_halves(load(owned[x])) > high_halves(load(owned[x]));
    Ints top = hn::IfThenElse(is_empty, no_top, low_halves(load(owned[x])));
    Ints bottom = hn::IfThenElse(is_empty, no_bottom, high_halves(load(owned[x])));
    for (const int beside : {x - 1, x + 1}) {
      const Ints other_top = low_halves(load(owned[beside]));
      const Ints other_bottom = high_halves(load(owned[beside]));
      const IntMask touches = hn::Max(other_top - bottom, top - other_bottom) < apart;
      const IntMask joins = hn::AndNot(other_top > other_bottom, hn::Or(touches, top > bottom));
      top = hn::IfThenElse(joins, hn::Min(top, other_top), top);
      bottom = hn::IfThenElse(joins, hn::Max(bottom, other_bottom), bottom);
    }
    const IntMask stays_empty = top > bottom;
    top = hn::IfThenElse(stays_empty, top, hn::Max(top - all(1), all(0)));
    bottom = hn::IfThenElse(stays_empty, bottom, hn::Min(bottom + all(1), all(last_row)));
    store(admitted[x], from_halves(top, bottom));
    highest = hn::Min(highest, top);
    lowest = hn::Max(lowest, bottom);
  }
  return {static_cast<int16_t>(least_of(highest)), static_cast<int16_t>(most_of(lowest))};
}

PlanePart part_shown(std::span<const Rows> columns, int left, const TexelLookup& lookup) {
  const Floats least_nearness = all(1e-6F);  // for a pixel beyond the vanishing line
  Floats low_u = all(INFINITY), low_v = low_u;
  Floats high_u = all(-INFINITY), high_v = high_u;
  Floats nearest = least_nearness;
  for (int i = 0; i < std::ssize(columns); i += kLanes) {
    const Floats x = hn::Iota(kFloats, 0) + all(static_cast<float>(left + i));
    const Floats top = hn::ConvertTo(kFloats, low_halves(load(columns[i])));
    const Floats bottom = hn::ConvertTo(kFloats, high_halves(load(columns[i])));
    const FloatMask is_shown = hn::And(top <= bottom, hn::FirstN(kFloats, columns.size() - i));
    for (const float outward : {-0.5F, 0.5F}) {
      const auto at_end = [&](const Gradient& gradient) HWY_ATTR {
        return all(gradient.per_x) * (x + all(outward)) +
               all(gradient.per_y) * ((outward < 0 ? top : bottom) + all(outward)) +
               all(gradient.at_origin);
      };
      const Floats depth = all(1.0F) / hn::Max(at_end(lookup.nearness), least_nearness);
      const Floats u = at_end(lookup.u_over_depth) * depth;
      const Floats v = at_end(lookup.v_over_depth) * depth;
      low_u = hn::IfThenElse(is_shown, hn::Min(low_u, u), low_u);
      low_v = hn::IfThenElse(is_shown, hn::Min(low_v, v), low_v);
      high_u = hn::IfThenElse(is_shown, hn::Max(high_u, u), high_u);
      high_v = hn::IfThenElse(is_shown, hn::Max(high_v, v), high_v);
      nearest = hn::IfThenElse(is_shown, hn::Max(nearest, at_end(lookup.nearness)), nearest);
    }
  }
  return {{{least_of(low_u), least_of(low_v)}, {most_of(high_u), most_of(high_v)}},
          1 / most_of(nearest)};
}

}  // namespace
}  // namespace vecdoom::vectorize::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::vectorize {

HWY_EXPORT(dilate);
HWY_EXPORT(part_shown);

Rows dilate(const Rows* owned, std::span<Rows> admitted, int last_row) {
  return HWY_DYNAMIC_DISPATCH(dilate)(owned, admitted, last_row);
}

PlanePart part_shown(std::span<const Rows> columns, int left, const TexelLookup& lookup) {
  return HWY_DYNAMIC_DISPATCH(part_shown)(columns, left, lookup);
}

}  // namespace vecdoom::vectorize
#endif
