#pragma once

#include "vectorize/line_buffer.hpp"
#include "vectorize/occlusion_mask.hpp"
#include "vectorize/surface_mask.hpp"

namespace vecdoom::vectorize {

/// Draws on one surface at a time: of each line, it keeps the runs that the surface mask
/// admits and that nothing in front covers.
class LineClipper {
 public:
  /// Starts a frame.
  void reset(Size screen);

  void line(ScreenPoint from, ScreenPoint to, const LineStyle& style) {
    const Box box = box_around(from, to);
    const Overlap admitted = surface.overlap(box);
    if (admitted == Overlap::none) return;
    if (admitted == Overlap::some) {
      cut_by_surface(from, to, style);
    } else {
      admitted_line(from, to, style, box);
    }
  }

  /// A line on the screen that is known to be its surface's, so that only occlusion cuts it.
  void admitted_line(ScreenPoint from, ScreenPoint to, const LineStyle& style) {
    admitted_line(from, to, style, box_around(from, to));
  }

  SurfaceMask surface;
  OcclusionMask occlusion;
  LineBuffer lines;

 private:
  class Samples;

  void admitted_line(ScreenPoint from, ScreenPoint to, const LineStyle& style, const Box& box) {
    if (occlusion.may_hide(box)) {
      cut_by_occlusion(from, to, style);
    } else {
      lines.add(from, to, style);
    }
  }

  void cut_by_surface(ScreenPoint from, ScreenPoint to, const LineStyle& style);
  void cut_by_occlusion(ScreenPoint from, ScreenPoint to, const LineStyle& style);
  void drop_occluded(const Samples& samples);
  void test_surface(const Samples& samples, uint8_t* kept) const;
  template <typename AddRun>
  void add_runs(const Samples& samples, const LineStyle& style, AddRun add_run);
  void add_admitted_run(const Samples& samples, int first, int last, const LineStyle& style);

  std::vector<uint8_t> kept_;      // for each sample of the line at hand: 0 or 1
  std::vector<uint8_t> run_kept_;  // and of one run of it
};

}  // namespace vecdoom::vectorize
