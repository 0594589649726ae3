#include "vectorize/occlusion_mask.hpp"

#include <bit>

namespace vecdoom::vectorize {

void OcclusionMask::reset(Size screen) {
  const unsigned bands = (screen.height + 63) / 64;
  screen_ = screen;
  cell_shift_ = static_cast<int>(std::bit_width(bands - 1));
  strips_.assign((screen.width >> kStripShift) + 1, 0);
  bits_.assign(static_cast<size_t>(bands) * screen.width + kSmallSide, 0);
}

void OcclusionMask::add(Box box) {
  box = on_screen(box);
  if (box.empty()) return;
  for (int band = box.top >> 6; band <= box.bottom >> 6; ++band) {
    const uint64_t rows = rows_in(band, box);
    uint64_t* const columns = &bits_[static_cast<size_t>(band) * screen_.width];
    for (int x = box.left; x <= box.right; ++x) columns[x] |= rows;
  }
  const uint64_t cells = bit_range(box.top >> cell_shift_, box.bottom >> cell_shift_);
  for (int i = box.left >> kStripShift; i <= box.right >> kStripShift; ++i) strips_[i] |= cells;
}

bool OcclusionMask::hides_all(Box box) const {
  box = on_screen(box);
  if (box.empty()) return true;
  for (int band = box.top >> 6; band <= box.bottom >> 6; ++band) {
    const uint64_t rows = rows_in(band, box);
    const uint64_t* const columns = &bits_[static_cast<size_t>(band) * screen_.width];
    for (int x = box.left; x <= box.right; ++x) {
      if ((rows & ~columns[x]) != 0) return false;
    }
  }
  return true;
}

}  // namespace vecdoom::vectorize
