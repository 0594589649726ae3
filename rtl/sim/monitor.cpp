#include "sim/monitor.hpp"

#include <algorithm>

#include "outputs/fpga/signature.hpp"

namespace vecdoom::sim {

RgbPicture Monitor::picture() const {
  std::array<Rgb, 1 << 12> colors;
  for (size_t rgb = 0; rgb < colors.size(); ++rgb) colors[rgb] = fpga::from_rgb444(rgb);
  RgbPicture picture(finished_.size);
  std::ranges::transform(finished_.pixels, picture.pixels.begin(),
                         [&](uint16_t rgb) { return colors[rgb]; });
  return picture;
}

void Monitor::sample_blanking(VideoPins pins) {
  if (!locked_ && pins.vsync_n) return;
  locked_ = true;
  const bool hsync = x_ >= kHsyncStart && x_ < kHsyncEnd;
  const bool vsync = y_ >= kVsyncStart && y_ < kVsyncEnd;
  glitches_ += pins.enable || pins.rgb != 0 || pins.hsync_n == hsync || pins.vsync_n == vsync;
  if (++x_ == kLineClocks) next_line();
}

void Monitor::next_line() {
  x_ = 0;
  y_ = (y_ + 1) % kLines;
  visible_width_ = y_ < kDisplaySize.height ? kDisplaySize.width : 0;
  if (y_ == kDisplaySize.height) {
    std::swap(drawing_, finished_);
    ++frames_;
  }
}

}  // namespace vecdoom::sim
