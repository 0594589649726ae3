#pragma once

#include <vector>

#include "frame/visibility.hpp"
#include "vectorize/append_buffer.hpp"
#include "vectorize/mask_columns.hpp"

namespace vecdoom::vectorize {

/// Pixels along one axis, with both ends included.
struct Extent {
  int16_t first = 0;
  int16_t last = -1;
};

/// Where a surface lies: on the screen, and among all that a SurfaceMask has stored.
struct SurfacePlace {
  Extent across;
  Extent down;
  int32_t column_zero = 0;  // where the screen's first column would be stored
};

/// Where the samples of a surface survive: on a pixel whose 3x3 neighbourhood has one that the
/// surface owns, and that the sample is not behind. Each of Doom's surfaces has one run of rows per
/// column and a depth that follows from the pixel, so the test is solved once for each column and
/// no screen-sized buffer is needed. A frame's earlier surfaces stay stored, for lines that wait.
class SurfaceMask {
 public:
  /// For what has one depth throughout, or is clipped by rows alone.
  static constexpr Gradient kUniformDepth{0, 0, 1};

  /// Starts a frame.
  void reset(Size screen);

  /// Starts a surface at a column. extend() adds the owned rows from there on; then call finish().
  void start(int x1);
  void extend(std::span<const Rows> columns);

  /// `nearness` is 1 / depth on the surface, in any unit.
  void finish(Gradient nearness = kUniformDepth);

  void assign(const Visibility& visibility, Region region, Gradient nearness = kUniformDepth) {
    start(region.x1);
    extend(visibility.columns(region));
    finish(nearness);
  }

  /// For lines that are known to be their surface's, so that only occlusion cuts them.
  void admit_all();

  /// Holds every admitted pixel. Empty if the surface owns none.
  Box bounds() const {
    return {place_.across.first, place_.down.first, place_.across.last, place_.down.last};
  }

  /// Of a column within bounds().
  Rows admitted(int x) const { return store()[place_.column_zero + x]; }

  PlanePart part_shown(const TexelLookup& lookup) const {
    const auto [left, right] = place_.across;
    return vectorize::part_shown(admitted_.items().last(right - left + 1), left, lookup);
  }

  const SurfacePlace& place() const { return place_; }

  /// The admitted rows of every surface. They may be read for kMargin past the last column.
  const Rows* store() const { return admitted_.data(); }

 private:
  static constexpr int kMargin = 32;

  std::span<Rows> add_columns(int left, int right);
  void trim_what_lies_behind(std::span<Rows> admitted, Gradient nearness);

  Size screen_;
  int x1_ = 0;
  int x2_ = -1;
  SurfacePlace place_;
  std::vector<Rows> owned_;  // by column, with a margin at each side
  AppendBuffer<Rows> admitted_;
};

}  // namespace vecdoom::vectorize
