#pragma once

#include <vector>

#include "renderer/visibility.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

enum class Overlap { none, some, all };

/// The pixels that one surface owns, and their depth. Each of Doom's surfaces has one run of rows
/// per column and a depth that follows from the pixel, so no screen-sized buffer is needed.
class Territory {
 public:
  /// For what has one depth throughout, or is clipped by rows alone.
  static constexpr Gradient kUniformDepth{0, 0, 1};

  void resize(Size screen);

  /// Starts again with these columns. More may follow to their right; then call finish().
  void start(int x1, std::span<const Rows> columns);
  void extend(std::span<const Rows> columns);

  /// `nearness` is 1 / depth on the surface, in any unit.
  void finish(Gradient nearness = kUniformDepth);

  void assign(const Visibility& visibility, Region region, Gradient nearness = kUniformDepth) {
    start(region.x1, visibility.columns(region));
    finish(nearness);
  }

  /// Holds every pixel that admits() may accept. Empty if the surface owns none.
  const Box& bounds() const { return bounds_; }

  /// Cheap and cautious: `some` may stand for either of the others.
  Overlap overlap(const Box& box) const {
    if (box.within(bounds_).empty()) return Overlap::none;
    int outer_top = INT16_MAX;
    int outer_bottom = -1;
    int inner_top = -1;
    int inner_bottom = INT16_MAX;
    const int last = std::min(box.right + 1, x2_) >> kBlockShift;
    for (int i = std::max(box.left - 1, x1_) >> kBlockShift; i <= last; ++i) {
      const Block block = blocks_[i];
      outer_top = std::min<int>(outer_top, block.least.top);
      inner_bottom = std::min<int>(inner_bottom, block.least.bottom);
      inner_top = std::max<int>(inner_top, block.most.top);
      outer_bottom = std::max<int>(outer_bottom, block.most.bottom);
    }
    if (box.top > outer_bottom + 1 || box.bottom < outer_top - 1) return Overlap::none;
    const bool inside =
        box.left >= x1_ && box.right <= x2_ && box.top >= inner_top && box.bottom <= inner_bottom;
    return inside ? Overlap::all : Overlap::some;
  }

  /// The ownership test, for a sample of this surface that falls on a pixel within bounds(): some
  /// pixel of its 3x3 neighbourhood is owned, and the sample is not behind that pixel.
  bool admits(Pixel pixel) const {
    const Rows* own = &rows_[pixel.x + kMargin];
    if (pixel.y >= own->top && pixel.y <= own->bottom) return true;
    if (pixel.y + 1 < std::min({own[-1].top, own->top, own[1].top})) return false;
    if (pixel.y - 1 > std::max({own[-1].bottom, own->bottom, own[1].bottom})) return false;
    return admits_by_neighbour(pixel);
  }

 private:
  static constexpr int kBlockShift = 3;
  static constexpr int kBlockWidth = 1 << kBlockShift;
  static constexpr int kMargin = kBlockWidth;

  /// The extremes of `top` and of `bottom` over a few columns.
  struct Block {
    Rows least;
    Rows most;
  };

  bool admits_by_neighbour(Pixel pixel) const;

  Box screen_;
  int x1_ = 0;
  int x2_ = -1;
  Gradient nearness_;
  Box bounds_;
  std::vector<Rows> rows_;  // by column, with a margin at each side
  std::vector<Block> blocks_;
};

}  // namespace vecdoom::vectorize
