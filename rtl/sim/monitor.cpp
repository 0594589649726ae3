#include "sim/monitor.hpp"

#include <algorithm>

namespace vecdoom::sim {

Monitor::Monitor(const VideoMode& mode)
    : mode_(mode),
      vsync_start_((mode.size.height + mode.vertical.front) * mode.line_clocks() - mode.vsync_lead),
      clock_(vsync_start_),
      stretch_end_(clock_),
      drawing_(mode.size),
      finished_(mode.size) {}

RgbPicture Monitor::picture() const {
  RgbPicture picture(finished_.size);
  std::ranges::transform(finished_.pixels, picture.pixels.begin(), [](uint32_t rgb) {
    return Rgb{static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8),
               static_cast<uint8_t>(rgb)};
  });
  return picture;
}

void Monitor::take(std::span<const VideoSample> samples) {
  while (!samples.empty()) {
    if (clock_ == stretch_end_ && !next_stretch(samples.front())) {
      samples = samples.subspan(1);
      continue;
    }
    const auto stretch = samples.first(std::min<size_t>(samples.size(), stretch_end_ - clock_));
    const bool is_picture = pixel_ != nullptr;
    const uint32_t checked = is_picture ? ~0U << 24 : ~0U;
    const uint32_t due = is_picture ? VideoSample::kEnable : expected_;
    int wrong = 0;
    for (const VideoSample& sample : stretch) wrong += (sample.bits & checked) != due;
    glitches_ += wrong;
    if (is_picture) pixel_ = std::ranges::transform(stretch, pixel_, &VideoSample::bits).out;
    clock_ += static_cast<int>(stretch.size());
    samples = samples.subspan(stretch.size());
  }
}

bool Monitor::next_stretch(VideoSample sample) {
  // A chip's output registers hold noise until the first clocks have passed through them.
  if (!locked_ && ++clocks_unlocked_ < mode_.line_clocks()) return false;
  locked_ |= (sample.bits & (VideoSample::kVsync | VideoSample::kGarbled)) == VideoSample::kVsync;
  if (!locked_) return false;

  clock_ %= mode_.frame_clocks();
  const auto [width, height] = mode_.size;
  const int x = clock_ % mode_.line_clocks();
  const int y = clock_ / mode_.line_clocks();
  if (x == 0 && y == height) {
    std::swap(drawing_, finished_);
    ++frames_;
  }

  // Vertical sync changes at one of these edges too.
  const int hsync_start = width + mode_.horizontal.front;
  const int hsync_end = hsync_start + mode_.horizontal.sync;
  const std::array edges{width, hsync_start, hsync_end, mode_.line_clocks()};
  stretch_end_ = clock_ - x + *std::ranges::upper_bound(edges, x);

  const int vsync_end = vsync_start_ + mode_.vertical.sync * mode_.line_clocks();
  pixel_ = x == 0 && y < height ? &drawing_.at(0, y) : nullptr;
  expected_ = (x == hsync_start ? VideoSample::kHsync : 0) |
              (clock_ >= vsync_start_ && clock_ < vsync_end ? VideoSample::kVsync : 0);
  return true;
}

}  // namespace vecdoom::sim
