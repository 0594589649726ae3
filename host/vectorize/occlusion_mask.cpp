#include "vectorize/occlusion_mask.hpp"

#include <bit>

namespace vecdoom::vectorize {

void OcclusionMask::reset(Size screen) {
  if (screen != screen_) {
    screen_ = screen;
    words_per_column_ = (screen.height + 63) / 64;
    cell_shift_ = static_cast<int>(std::bit_width(static_cast<unsigned>(words_per_column_ - 1)));
    strips_.assign((screen.width >> kStripShift) + 1, 0);
    bits_.assign((strips_.size() << kStripShift) * words_per_column_, 0);
  }
  const size_t words_per_strip = words_per_column_ << kStripShift;
  for (size_t i = 0; i < strips_.size(); ++i) {
    if (strips_[i] != 0) std::fill_n(&bits_[i * words_per_strip], words_per_strip, 0);
    strips_[i] = 0;
  }
}

void OcclusionMask::add(Box box) {
  box = on_screen(box);
  if (box.empty()) return;
  const int stride = words_per_column_;
  for (int word = box.top >> 6; word <= box.bottom >> 6; ++word) {
    const uint64_t rows = rows_in(word, box);
    for (int x = box.left; x <= box.right; ++x) bits_[x * stride + word] |= rows;
  }
  const uint64_t cells = bit_range(box.top >> cell_shift_, box.bottom >> cell_shift_);
  for (int i = box.left >> kStripShift; i <= box.right >> kStripShift; ++i) strips_[i] |= cells;
}

bool OcclusionMask::hides_all(Box box) const {
  box = on_screen(box);
  if (box.empty()) return true;
  for (int word = box.top >> 6; word <= box.bottom >> 6; ++word) {
    const uint64_t rows = rows_in(word, box);
    for (int x = box.left; x <= box.right; ++x) {
      if ((rows & ~bits_[x * words_per_column_ + word]) != 0) return false;
    }
  }
  return true;
}

}  // namespace vecdoom::vectorize
