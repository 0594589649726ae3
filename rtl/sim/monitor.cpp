#include "sim/monitor.hpp"

#include <algorithm>

#include "device/signature.hpp"

namespace vecdoom::sim {

RgbPicture Monitor::picture() const {
  RgbPicture picture(finished_.size);
  std::ranges::transform(finished_.pixels, picture.pixels.begin(),
                         [](uint16_t rgb) { return device::from_rgb444(rgb); });
  return picture;
}

void Monitor::next_line() {
  x_ = 0;
  y_ = (y_ + 1) % kLines;
  if (y_ == kDisplaySize.height) {
    std::swap(drawing_, finished_);
    ++frames_;
  }
}

}  // namespace vecdoom::sim
