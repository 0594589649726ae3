#pragma once

#include "vectorize/append_buffer.hpp"
#include "vectorize/sampling.hpp"

namespace vecdoom::vectorize {

/// Draws on one surface after another: of each line, it keeps the runs that its surface admits and
/// that nothing in front covers. Lines wait, so that they can be cut together with few branches.
class LineClipper {
 public:
  /// Starts a frame.
  void reset(Size screen);

  /// Flushes, and from then on adds what is left of lines to `drawn`. Call it before the first
  /// line.
  void draw_into(AppendBuffer<DrawnLine>& drawn) {
    flush();
    drawn_ = &drawn;
  }

  /// On the surface as it is now.
  void line(ScreenPoint from, ScreenPoint to, const LineStyle& style) {
    add(from, to, style, surface.place());
  }

  /// For many lines at once: `write(batch)` adds up to LineBatch::kFull and a vector's width.
  template <typename Write>
  void write_lines(Write write) {
    write(batch_);
    if (batch_.count >= LineBatch::kFull) cut_batch();
  }

  /// Cuts the lines that wait, and draws what is left of them: first the whole ones, in
  /// their order. Call it before the occlusion mask changes.
  void flush();

  SurfaceMask surface;
  OcclusionMask occlusion;

 private:
  class SamplePlaces;

  /// What shows of a line that is partly hidden.
  struct Run {
    DrawnLine line;
    SurfacePlace place;
  };

  void add(ScreenPoint from, ScreenPoint to, const LineStyle& style, const SurfacePlace& place) {
    write_lines([&](LineBatch& batch) {
      const int i = batch.count;
      batch.write(i, from, to, style);
      batch.set_place(i, place);
      batch.count = i + 1;
    });
  }

  void cut_batch();
  void find_runs(int index);
  void add_run(int index, const SamplePlaces& places, int start, int end);

  AppendBuffer<DrawnLine>* drawn_ = nullptr;
  LineBatch batch_;
  ShownSamples shown_;
  AppendBuffer<Run> runs_;
};

}  // namespace vecdoom::vectorize
