#pragma once

#include <cstdint>

#include "base/picture.hpp"

namespace vecdoom::sim {

struct VideoPins {
  uint8_t hsync_n = 1;
  uint8_t vsync_n = 1;
  uint8_t enable = 0;
  uint16_t rgb = 0;
};

/// A 640x480 monitor. It locks to the first vertical sync, and from then on holds every clock of
/// the pins to the standard's timing.
class Monitor {
 public:
  static constexpr int kLineClocks = 800;
  static constexpr int kLines = 525;
  static constexpr int kFrameClocks = kLineClocks * kLines;

  void sample(VideoPins pins) {
    if (x_ < visible_width_) {
      glitches_ += !(pins.hsync_n & pins.vsync_n & pins.enable);
      drawing_.at(x_++, y_) = pins.rgb;
    } else {
      sample_blanking(pins);
    }
  }

  /// The number of whole frames so far, and the last of them.
  int frames() const { return frames_; }
  RgbPicture picture() const;

  /// Clocks in which sync or enable was wrong, or blanking was not black.
  int64_t glitches() const { return glitches_; }

  /// Clocks from now to the next frame's first pixel.
  int clocks_to_first_pixel() const { return kFrameClocks - y_ * kLineClocks - x_; }

 private:
  static constexpr int kHsyncStart = 656;
  static constexpr int kHsyncEnd = 752;
  static constexpr int kVsyncStart = 490;
  static constexpr int kVsyncEnd = 492;

  void sample_blanking(VideoPins pins);
  void next_line();

  bool locked_ = false;
  int x_ = 0;
  int y_ = kVsyncStart;
  int visible_width_ = 0;  // of line y_
  int frames_ = 0;
  int64_t glitches_ = 0;
  Picture<uint16_t> drawing_{kDisplaySize};
  Picture<uint16_t> finished_{kDisplaySize};
};

}  // namespace vecdoom::sim
