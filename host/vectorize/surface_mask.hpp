#pragma once

#include <array>
#include <bit>
#include <vector>

#include "frame/visibility.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

/// Where the samples of one surface survive: on a pixel whose 3x3 neighbourhood has one that the
/// surface owns, and that the sample is not behind. Each of Doom's surfaces has one run of rows per
/// column and a depth that follows from the pixel, so the test is solved once for each column and
/// no screen-sized buffer is needed.
class SurfaceMask {
 public:
  /// For what has one depth throughout, or is clipped by rows alone.
  static constexpr Gradient kUniformDepth{0, 0, 1};
  /// Loops take this many columns at a time, and so may read as far past the last.
  static constexpr int kBatch = 16;

  void resize(Size screen);

  /// Starts again at a column. extend() adds the owned rows from there on; then call finish().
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
  const Box& bounds() const { return bounds_; }

  /// The admitted rows by column, for those within bounds().
  const Rows* admitted() const { return &admitted_[kMargin]; }

  /// Cautious: `some` may stand for either of the others. Takes the same time for any box.
  Overlap overlap(const Box& box) const {
    const Box part = box.within(bounds_);
    if (part.empty()) return Overlap::none;
    const Extremes rows = extremes(part.left >> kBlockShift, part.right >> kBlockShift);
    const int beyond = std::max(rows[kLeastTop] - box.bottom, box.top + rows[kMostBottomNegated]);
    const int margin = std::min({box.top + rows[kMostTopNegated], rows[kLeastBottom] - box.bottom,
                                 box.left - bounds_.left, bounds_.right - box.right});
    return beyond > 0 ? Overlap::none : (margin >= 0 ? Overlap::all : Overlap::some);
  }

 private:
  static constexpr int kBlockShift = 3;
  static constexpr int kBlockWidth = 1 << kBlockShift;
  static constexpr int kMargin = 2 * kBatch;

  /// Of the admitted rows over some columns. With the greatest values negated, two of these
  /// combine by a single minimum.
  using Extremes = int16_t __attribute__((vector_size(8)));
  enum { kLeastTop, kLeastBottom, kMostTopNegated, kMostBottomNegated };

  Extremes extremes(int first_block, int last_block) const {
    const auto level = std::bit_width(static_cast<unsigned>(last_block - first_block + 1) | 1U) - 1;
    const Extremes* spans = &spans_[level * blocks_across_];
    const Extremes left = spans[first_block];
    const Extremes right = spans[last_block + 1 - (1 << level)];
    return left < right ? left : right;
  }

  void summarize(int left, int right);
  void trim_what_lies_behind(Gradient nearness);

  Size screen_;
  int x1_ = 0;
  int x2_ = -1;
  Box bounds_;
  std::vector<Rows> owned_;  // both by column, with a margin at each side
  std::vector<Rows> admitted_;
  size_t blocks_across_ = 0;
  std::vector<Extremes> spans_;  // by level n and block: over 2^n blocks from that one on
};

}  // namespace vecdoom::vectorize
