#pragma once

#include "vectorize/line_buffer.hpp"
#include "vectorize/sampling.hpp"
#include "vectorize/surface_mask.hpp"

namespace vecdoom::vectorize {

/// Draws on one surface at a time: of each line, it keeps the runs that the surface mask admits and
/// that nothing in front covers. Lines wait, so that they can be cut together with few branches.
class LineClipper {
 public:
  /// Starts a frame.
  void reset(Size screen);

  /// The lines that wait together must be of one kind.
  void line(ScreenPoint from, ScreenPoint to, LineStyle style, bool is_wanted = true) {
    *ends_.room_for(1) = {from, to};
    *styles_.room_for(1) = style;
    ends_.keep(is_wanted);
    styles_.keep(is_wanted);
  }

  /// Cuts the lines that wait, and adds what is left of them to `lines`. Call it before either mask
  /// changes.
  void flush();

  SurfaceMask surface;
  OcclusionMask occlusion;
  LineBuffer lines;

 private:
  struct Ends {
    ScreenPoint from;
    ScreenPoint to;
  };

  /// The lines of `sampled_`, within the surface's box.
  struct BoundedLines {
    using Lanes = std::array<float, SampledLines::kSize>;

    Lanes from_x{}, from_y{}, to_x{}, to_y{};
    Lanes first_sample{}, per_sample{};  // as parts of the way from one end to the other

    ScreenPoint from(int line) const { return {from_x[line], from_y[line]}; }
    ScreenPoint to(int line) const { return {to_x[line], to_y[line]}; }
  };

  void sample(const Ends* ends, size_t count);
  void sort_out(size_t first, size_t count);
  void queue_runs(int index, LineStyle style);
  std::array<ScreenPoint, 2> ends_of_run(int index, int start, int end) const;

  AppendBuffer<Ends> ends_;  // of the lines that wait
  AppendBuffer<LineStyle> styles_;
  BoundedLines bounded_;
  SampledLines sampled_;
  ShownSamples shown_;
};

}  // namespace vecdoom::vectorize
