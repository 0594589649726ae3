#pragma once

#include <cstdint>
#include <vector>

#include "base/size.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

/// The pixels hidden by what has been drawn in front: HUD, weapon, sprites and grates. It has a bit
/// for each pixel: bands of rows, with a word for each column of a band.
class OcclusionMask {
 public:
  static constexpr int kBandShift = 5;
  static constexpr int kBandRows = 1 << kBandShift;

  void reset(Size screen);

  /// Any part of the box may be off the screen.
  void add(Box box) {
    box = on_screen(box);
    if (box.empty()) return;
    for (int band = box.top >> kBandShift; band <= box.bottom >> kBandShift; ++band) {
      const uint32_t rows = rows_in(band, box);
      for (int left = box.left; left <= box.right; left += kColumnsAtOnce) {
        uint32_t* const words = &words_[start_of(band) + left];
#pragma GCC unroll 1  // or it is unrolled before it can be vectorized
        for (int i = 0; i < kColumnsAtOnce; ++i) words[i] |= i <= box.right - left ? rows : 0;
      }
    }
  }

  /// Any part of the box may be off the screen.
  bool hides_all(Box box) const;

  /// May be read one band above the screen, and two below it.
  struct Bits {
    const uint32_t* words;
    ptrdiff_t width;

    const uint32_t* band(int number) const { return words + number * width; }
  };
  Bits bits() const {
    return {&words_[start_of(0)], screen_.width};
  }

 private:
  static constexpr int kColumnsAtOnce = 16;

  size_t start_of(int band) const {
    return static_cast<size_t>(band + 1) * screen_.width;
  }

  /// The box's rows among those of one band.
  static uint32_t rows_in(int band, const Box& box) {
    const int top = band * kBandRows;
    return (~0U << std::max(box.top - top, 0)) &
           (~0U >> std::max(top + kBandRows - 1 - box.bottom, 0));
  }

  Box on_screen(const Box& box) const {
    return box.within({0, 0, screen_.width - 1, screen_.height - 1});
  }

  Size screen_;
  std::vector<uint32_t> words_;
};

}  // namespace vecdoom::vectorize
