#pragma once

#include <cstdint>
#include <vector>

#include "base/size.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

/// The pixels hidden by what has been drawn in front: HUD, weapon, sprites and grates.
class Cover {
 public:
  void reset(Size screen);

  /// Any part of the box may be off the screen.
  void add(Box box);

  bool hides(Pixel pixel) const {
    return (bits_[pixel.x * words_per_column_ + (pixel.y >> 6)] >> (pixel.y & 63) & 1) != 0;
  }

  /// Cheap and cautious. The box must be on the screen.
  bool may_hide(const Box& box) const {
    uint64_t cells = 0;
    for (int i = box.left >> kStripShift; i <= box.right >> kStripShift; ++i) cells |= strips_[i];
    return (cells & bit_range(box.top >> cell_shift_, box.bottom >> cell_shift_)) != 0;
  }

 private:
  static constexpr int kStripShift = 3;

  static uint64_t bit_range(int first, int last) {
    return (~uint64_t{0} << first) & (~uint64_t{0} >> (63 - last));
  }

  Size screen_;
  int words_per_column_ = 0;
  int cell_shift_ = 0;
  std::vector<uint64_t> bits_;    // a bit for each pixel, column by column
  std::vector<uint64_t> strips_;  // for each strip of columns, a bit for each cell down it
};

}  // namespace vecdoom::vectorize
