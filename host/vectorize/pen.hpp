#pragma once

#include "vectorize/cover.hpp"
#include "vectorize/draft.hpp"
#include "vectorize/territory.hpp"

namespace vecdoom::vectorize {

/// Draws on one surface at a time: of each line, it keeps the runs that the surface's territory
/// admits and that nothing in front covers.
class Pen {
 public:
  /// Starts a frame.
  void reset(Size screen);

  void line(ScreenPoint from, ScreenPoint to, const Ink& ink) {
    const auto [a, b] = nearest_pixels(from, to);
    const Box box = Box::around(a, b);
    const Overlap admitted = territory.overlap(box);
    if (admitted == Overlap::none) return;
    if (admitted == Overlap::some) {
      cut_by_territory(from, to, ink);
    } else {
      admitted_line(a, b, ink);
    }
  }

  /// A line on the screen that is known to be its surface's, so that only the cover cuts it.
  void admitted_line(Pixel from, Pixel to, const Ink& ink) {
    if (cover.may_hide(Box::around(from, to))) {
      cut_by_cover(from, to, ink);
    } else {
      draft.add(from, to, ink);
    }
  }

  Territory territory;
  Cover cover;
  Draft draft;

 private:
  class Samples;

  void cut_by_territory(ScreenPoint from, ScreenPoint to, const Ink& ink);
  void cut_by_cover(Pixel from, Pixel to, const Ink& ink);
  void drop_covered(const Samples& samples);
  void add_runs(const Samples& samples, const Ink& ink);

  std::vector<uint8_t> kept_;  // for each sample of the line at hand: 0 or 1
};

}  // namespace vecdoom::vectorize
