// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "renderer/column_sharing.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "renderer/column_sharing.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::renderer::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

static_assert(kLanes <= WallColumns::kAtOnce && offsetof(Rows, top) == 0);

/// The rows at or above an edge, in a vector of columns from `first` on. They stop just off the
/// screen, so that they fit in Rows.
HWY_INLINE Ints rows_above(const Edge& edge, int first, int screen_rows) {
  constexpr int kKeptBits = 26;  // of the fraction, so that a vector's sum does not overflow
  const auto whole = [](int64_t rows) HWY_ATTR {
    return all(static_cast<int32_t>(rows >> Edge::kFractionBits));
  };
  const auto fraction = [](int64_t rows) HWY_ATTR {
    return all(
        static_cast<int32_t>(static_cast<uint32_t>(rows) >> (Edge::kFractionBits - kKeptBits)));
  };
  const int64_t position = edge.position + edge.step * first;
  const Ints ahead = hn::Iota(kInts, 0);
  const Ints rows =
      whole(position) + hn::Mul(whole(edge.step), ahead) +
      hn::ShiftRight<kKeptBits>(fraction(position) + hn::Mul(fraction(edge.step), ahead));
  return hn::Min(hn::Max(rows, all(-1)), all(screen_rows));
}

HWY_INLINE Ints rows_below(const Edge& edge, int first, int screen_rows) {
  return rows_above({edge.position + Edge::kRow - 1, edge.step}, first, screen_rows);
}

void share_columns(const WallColumns& given) {
  const WallColumns wall = given;  // a copy, which no store can alias
  const Ints one = all(1);
  for (int x = 0; x < wall.count; x += kLanes) {
    const IntMask within = hn::FirstN(kInts, wall.count - x);
    const auto put = [x](Rows* part, Ints top, Ints bottom, IntMask columns) HWY_ATTR {
      if (part == nullptr) return;
      hn::BlendedStore(from_halves(top, bottom), columns, kInts,
                       reinterpret_cast<int32_t*>(part + x));
    };
    const auto mark = [&](Rows* plane, Ints top, Ints bottom)
                          HWY_ATTR { put(plane, top, bottom, hn::AndNot(top > bottom, within)); };

    Ints open_top = low_halves(load(wall.open[x]));
    Ints open_bottom = high_halves(load(wall.open[x]));
    const Ints top = hn::Max(rows_below(wall.top, x, wall.screen_rows), open_top);
    const Ints bottom = hn::Min(rows_above(wall.bottom, x, wall.screen_rows), open_bottom);
    put(wall.window, open_top, open_bottom, within);
    put(wall.middle, top, bottom, within);
    mark(wall.ceiling, open_top, hn::Min(top - one, open_bottom));
    const bool ceiling_keeps_rows = wall.planes_keep_rows && wall.ceiling != nullptr;
    const Ints floor_top = hn::Max(bottom + one, ceiling_keeps_rows ? top : open_top);
    mark(wall.floor, floor_top, open_bottom);
    if (!wall.is_portal) continue;

    if (wall.upper != nullptr) {
      Ints lintel = hn::Min(rows_above(wall.lintel, x, wall.screen_rows), open_bottom);
      if (wall.planes_keep_rows && wall.floor != nullptr) lintel = hn::Min(lintel, floor_top - one);
      put(wall.upper, top, lintel, within);
      open_top = hn::Max(lintel + one, top);
    } else if (wall.ceiling != nullptr) {
      open_top = top;
    }
    if (wall.lower != nullptr) {
      const Ints sill = hn::Max(rows_below(wall.sill, x, wall.screen_rows), open_top);
      put(wall.lower, sill, bottom, within);
      open_bottom = hn::Min(sill - one, bottom);
    } else if (wall.floor != nullptr) {
      open_bottom = bottom;
    }
    put(wall.open, open_top, open_bottom, within);
    put(wall.opening, open_top, open_bottom, within);
  }
}

}  // namespace
}  // namespace vecdoom::renderer::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::renderer {

HWY_EXPORT(share_columns);

void share_columns(const WallColumns& wall) {
  HWY_DYNAMIC_DISPATCH(share_columns)(wall);
}

}  // namespace vecdoom::renderer
#endif
