#include "vectorize/occlusion_mask.hpp"

namespace vecdoom::vectorize {

void OcclusionMask::reset(Size screen) {
  screen_ = screen;
  words_.assign(start_of((screen.height >> kBandShift) + 3) + size_t{2} * kColumnsAtOnce, 0);
}

bool OcclusionMask::hides_all(Box box) const {
  box = on_screen(box);
  if (box.empty()) return true;
  for (int band = box.top >> kBandShift; band <= box.bottom >> kBandShift; ++band) {
    const uint32_t rows = rows_in(band, box);
    const uint32_t* const words = bits().band(band);
    for (int x = box.left; x <= box.right; ++x) {
      if ((rows & ~words[x]) != 0) return false;
    }
  }
  return true;
}

}  // namespace vecdoom::vectorize
