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

  /// The longest side of a box for overlap().
  static constexpr int kSmallSide = 16;

  /// Exact, and has no branch. The box must be small and on the screen.
  Overlap overlap(const Box& box) const {
    uint64_t hidden = 0;
    uint64_t shown = 0;
    for (const int band : {box.top >> 6, box.bottom >> 6}) {
      const uint64_t* const columns = &bits_[static_cast<size_t>(band) * screen_.width + box.left];
      const uint64_t rows = rows_in(band, box);
#pragma GCC unroll 1  // or it is unrolled before it can be vectorized
      for (int64_t i = 0; i < kSmallSide; ++i) {
        const uint64_t inside = i <= box.right - box.left ? rows : 0;
        hidden |= columns[i] & inside;
        shown |= ~columns[i] & inside;
      }
    }
    return hidden == 0 ? Overlap::none : (shown == 0 ? Overlap::all : Overlap::some);
  }

  /// A bit for each pixel: bands of 64 rows, with a word for each column of a band.
  struct Bits {
    const uint64_t* words;
    int width;

    bool at(Pixel pixel) const {
      return (words[(pixel.y >> 6) * width + pixel.x] >> (pixel.y & 63) & 1) != 0;
    }
  };
  Bits bits() const {
    return {bits_.data(), screen_.width};
  }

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

  /// The box's rows among the 64 of one band.
  static uint64_t rows_in(int band, const Box& box) {
    return bit_range(std::max(box.top - band * 64, 0), std::min(box.bottom - band * 64, 63));
  }

  Box on_screen(const Box& box) const {
    return box.within({0, 0, screen_.width - 1, screen_.height - 1});
  }

  Size screen_;

  int cell_shift_ = 0;
  std::vector<uint64_t> bits_;
  std::vector<uint64_t> strips_;  // for each strip of columns, a bit for each cell down it
};

}  // namespace vecdoom::vectorize
