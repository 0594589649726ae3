#pragma once

#include "vectorize/line_buffer.hpp"
#include "vectorize/occlusion_mask.hpp"
#include "vectorize/surface_mask.hpp"

namespace vecdoom::vectorize {

/// Draws on one surface at a time: of each line, it keeps the runs that the surface's surface mask
/// admits and that nothing in front covers.
class LineClipper {
 public:
  /// Starts a frame.
  void reset(Size screen);

  void line(ScreenPoint from, ScreenPoint to, const LineStyle& line_style) {
    const auto [a, b] = nearest_pixels(from, to);
    const Box box = Box::around(a, b);
    const Overlap admitted = surface.overlap(box);
    if (admitted == Overlap::none) return;
    if (admitted == Overlap::some) {
      cut_by_surface(from, to, line_style);
    } else {
      admitted_line(a, b, line_style);
    }
  }

  /// A line on the screen that is known to be its surface's, so that only the occlusion mask cuts
  /// it.
  void admitted_line(Pixel from, Pixel to, const LineStyle& line_style) {
    if (occlusion.may_hide(Box::around(from, to))) {
      cut_by_occlusion(from, to, line_style);
    } else {
      lines.add(from, to, line_style);
    }
  }

  SurfaceMask surface;
  OcclusionMask occlusion;
  LineBuffer lines;

 private:
  class Samples;

  void cut_by_surface(ScreenPoint from, ScreenPoint to, const LineStyle& line_style);
  void cut_by_occlusion(Pixel from, Pixel to, const LineStyle& line_style);
  void drop_occluded(const Samples& samples);
  void add_runs(const Samples& samples, const LineStyle& line_style);

  std::vector<uint8_t> kept_;  // for each sample of the line at hand: 0 or 1
};

}  // namespace vecdoom::vectorize
