#pragma once

#include <cstdint>
#include <vector>

#include "base/size.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

/// The pixels hidden by what has been drawn in front: HUD, weapon, sprites and grates.
class OcclusionMask {
 public:
  void reset(Size screen);

  /// Any part of the box may be off the screen.
  void add(Box box);

  /// Exact. Any part of the box may be off the screen.
  bool hides_all(Box box) const;

  /// A bit for each pixel, column by column.
  struct Bits {
    const uint64_t* words;
    int words_per_column;

    bool at(Pixel pixel) const {
      return (words[pixel.x * words_per_column + (pixel.y >> 6)] >> (pixel.y & 63) & 1) != 0;
    }
  };
  Bits bits() const { return {bits_.data(), words_per_column_}; }

  /// Cheap and cautious. The box must be on the screen.
  bool may_hide(const Box& box) const {
    // Most boxes meet three strips at most, and then the loop's end is never mispredicted.
    const int first = box.left >> kStripShift;
    const int last = box.right >> kStripShift;
    uint64_t cells = strips_[first] | strips_[std::min(first + 1, last)] | strips_[last];
    for (int i = first + 2; i < last; ++i) cells |= strips_[i];
    return (cells & bit_range(box.top >> cell_shift_, box.bottom >> cell_shift_)) != 0;
  }

 private:
  static constexpr int kStripShift = 4;

  static uint64_t bit_range(int first, int last) {
    return (~uint64_t{0} << first) & (~uint64_t{0} >> (63 - last));
  }

  /// The box's rows among the 64 of one word.
  static uint64_t rows_in(int word, const Box& box) {
    return bit_range(std::max(box.top - word * 64, 0), std::min(box.bottom - word * 64, 63));
  }

  Box on_screen(const Box& box) const {
    return box.within({0, 0, screen_.width - 1, screen_.height - 1});
  }

  Size screen_;
  int words_per_column_ = 0;
  int cell_shift_ = 0;
  std::vector<uint64_t> bits_;
  std::vector<uint64_t> strips_;  // for each strip of columns, a bit for each cell down it
};

}  // namespace vecdoom::vectorize
