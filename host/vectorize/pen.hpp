#pragma once

#include "vectorize/cover.hpp"
#include "vectorize/draft.hpp"
#include "vectorize/territory.hpp"

namespace vecdoom::vectorize {

/// Draws on one surface at a time: of each line, it keeps the runs that the surface owns and that
/// nothing in front covers.
struct Pen {
  /// Whether the lines within a box would be kept, in part or whole. Cheap and cautious.
  Overlap reach(const Box& box) const {
    const Overlap owned = territory.overlap(box);
    return owned == Overlap::all && cover.may_hide(box) ? Overlap::some : owned;
  }

  void line(ScreenPoint from, ScreenPoint to, const Ink& ink) {
    const Pixel a = nearest_pixel(from);
    const Pixel b = nearest_pixel(to);
    const Overlap kept = reach(Box::around(a, b));
    if (kept == Overlap::all) draft.add(a, b, ink);
    if (kept == Overlap::some) cut_into_runs(from, to, ink);
  }

  Territory territory;
  Cover cover;
  Draft draft;

 private:
  void cut_into_runs(ScreenPoint from, ScreenPoint to, const Ink& ink);
};

}  // namespace vecdoom::vectorize
