#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/picture.hpp"

namespace vecdoom::sim {

/// A video standard. The porches and syncs of a line count clocks, and those of a frame count
/// lines.
struct VideoMode {
  struct Blanking {
    int front;
    int sync;
    int back;

    constexpr int total() const { return front + sync + back; }
  };

  Size size;
  Blanking horizontal;
  Blanking vertical;
  int vsync_lead;  // clocks by which vertical sync comes before the start of a line
  double clocks_per_second;

  constexpr int line_clocks() const { return size.width + horizontal.total(); }
  constexpr int frame_clocks() const { return line_clocks() * (size.height + vertical.total()); }
  constexpr double frame_seconds() const { return frame_clocks() / clocks_per_second; }
};

inline constexpr VideoMode kVga{{640, 480}, {16, 96, 48}, {10, 2, 33}, 0, 25'125'000};
inline constexpr VideoMode k720p{{1280, 720}, {110, 40, 220}, {5, 5, 20}, 40 + 220, 74'000'000};

/// One clock of video, whatever its polarities and coding on the wire.
struct VideoSample {
  static constexpr uint32_t kEnable = 1 << 24;
  static constexpr uint32_t kHsync = 1 << 25;
  static constexpr uint32_t kVsync = 1 << 26;
  static constexpr uint32_t kGarbled = 1 << 27;

  /// From pins with four bits a channel, and syncs that are low when active.
  static VideoSample of_vga(unsigned rgb, unsigned enable, unsigned hsync, unsigned vsync) {
    static constexpr auto kWidened = [] {
      std::array<uint32_t, 4096> all{};
      for (uint32_t i = 0; i < all.size(); ++i) {
        all[i] = ((i & 0xF00) << 8 | (i & 0xF0) << 4 | (i & 0xF)) * 17 | kHsync | kVsync;
      }
      return all;
    }();
    return {kWidened[rgb] ^ (enable + 2 * hsync + 4 * vsync) * kEnable};
  }

  uint32_t bits = 0;  // 0xRRGGBB, and the flags
};

/// It locks to the first vertical sync, and from then on holds every clock to the standard's
/// timing.
class Monitor {
 public:
  explicit Monitor(const VideoMode& mode);

  const VideoMode& mode() const { return mode_; }

  /// One for each clock.
  void take(std::span<const VideoSample> samples);

  /// The number of whole frames so far, and the last of them.
  int frames() const { return frames_; }
  RgbPicture picture() const;

  /// Clocks in which sync, enable or coding was wrong, or blanking was not black.
  int64_t glitches() const { return glitches_; }

  bool locked() const { return locked_; }

  /// Clocks from now to the next frame's first pixel, once it is locked.
  int clocks_to_first_pixel() const { return mode_.frame_clocks() - clock_; }

 private:
  /// Sets out what is due until the standard's next edge. False while there is no lock.
  bool next_stretch(VideoSample sample);

  VideoMode mode_;
  int vsync_start_;
  bool locked_ = false;
  int64_t clocks_unlocked_ = 0;
  int clock_;  // of the frame
  int stretch_end_;
  uint32_t* pixel_ = nullptr;  // null in blanking
  uint32_t expected_ = 0;      // in blanking
  int frames_ = 0;
  int64_t glitches_ = 0;
  Picture<uint32_t> drawing_;
  Picture<uint32_t> finished_;
};

}  // namespace vecdoom::sim
