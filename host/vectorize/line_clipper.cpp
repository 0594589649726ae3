#include "vectorize/line_clipper.hpp"

#include <cstring>

#include "base/vectorized.hpp"

namespace vecdoom::vectorize {
namespace {

constexpr int kSampleBits = 16;

/// Shortens the line so that both ends round to pixels in the box. False if it misses the box.
bool clip_to(const Box& box, ScreenPoint& from, ScreenPoint& to) {
  constexpr float kReach = 0.49F;
  const auto left = static_cast<float>(box.left);
  const auto right = static_cast<float>(box.right);
  const auto top = static_cast<float>(box.top);
  const auto bottom = static_cast<float>(box.bottom);
  Interval inside;
  inside.keep(from.x, to.x - from.x, left - kReach, right + kReach);
  inside.keep(from.y, to.y - from.y, top - kReach, bottom + kReach);
  if (inside.empty()) return false;

  const auto at = [&, a = from, b = to](float t) {
    const ScreenPoint point = between(a, b, t);
    return ScreenPoint{std::min(std::max(point.x, left), right),
                       std::min(std::max(point.y, top), bottom)};
  };
  from = at(inside.from);
  to = at(inside.to);
  return true;
}

/// A shallow line meets the columns one after another, so a batch of samples is tested at once.
VECDOOM_VECTORIZED void test_shallow(const Rows* __restrict columns, int y, int step, int batches,
                                     uint8_t* __restrict kept) {
  for (int i = 0; i < batches * SurfaceMask::kBatch; ++i, y += step) {
    const auto row = static_cast<int16_t>(y >> kSampleBits);
    kept[i] = (row >= columns[i].top) & (row <= columns[i].bottom);
  }
}

}  // namespace

/// A line as one pixel for each step along its longer axis, from left to right.
class LineClipper::Samples {
 public:
  Samples(Pixel from, Pixel to) : reversed(to.x < from.x) {
    const Pixel first = reversed ? to : from;
    const int across = std::abs(to.x - from.x);
    const int down = (reversed ? from : to).y - first.y;
    count = std::max(across, std::abs(down)) + 1;
    const float per_step = static_cast<float>(kOne) / static_cast<float>(std::max(count - 1, 1));
    start = {first.x * kOne + kOne / 2, first.y * kOne + kOne / 2};
    shallow = across == count - 1;
    step = {shallow ? kOne : static_cast<int>(across * per_step),
            static_cast<int>(down * per_step)};
  }

  Pixel at(int i) const {
    return {(start.x + step.x * i) >> kSampleBits, (start.y + step.y * i) >> kSampleBits};
  }

  bool reversed;
  bool shallow;
  int count;
  Pixel start;  // both in fixed point
  Pixel step;

 private:
  static constexpr int kOne = 1 << kSampleBits;
};

void LineClipper::reset(Size screen) {
  surface.resize(screen);
  occlusion.reset(screen);
  lines.clear();
  kept_.resize(std::max(screen.width, screen.height) + SurfaceMask::kBatch);
}

void LineClipper::cut_by_surface(ScreenPoint from, ScreenPoint to, const LineStyle& line_style) {
  if (!clip_to(surface.bounds(), from, to)) return;
  const auto [a, b] = nearest_pixels(from, to);
  const Rows* const columns = surface.admitted();
  if (a.x == b.x && a.y != b.y) {
    const int top = std::max<int>(std::min(a.y, b.y), columns[a.x].top);
    const int bottom = std::min<int>(std::max(a.y, b.y), columns[a.x].bottom);
    if (top < bottom)
      admitted_line({a.x, a.y < b.y ? top : bottom}, {a.x, a.y < b.y ? bottom : top}, line_style);
    return;
  }

  const Samples samples(a, b);
  uint8_t* const kept = kept_.data();
  if (samples.shallow) {
    test_shallow(columns + samples.at(0).x, samples.start.y, samples.step.y,
                 (samples.count - 1) / SurfaceMask::kBatch + 1, kept);
  } else {
    for (int i = 0; i < samples.count; ++i) {
      const Pixel pixel = samples.at(i);
      kept[i] = columns[pixel.x].contains(pixel.y);
    }
  }
  if (occlusion.may_hide(Box::around(a, b))) drop_occluded(samples);
  add_runs(samples, line_style);
}

void LineClipper::cut_by_occlusion(Pixel from, Pixel to, const LineStyle& line_style) {
  const Samples samples(from, to);
  std::memset(kept_.data(), 1, samples.count);
  drop_occluded(samples);
  add_runs(samples, line_style);
}

void LineClipper::drop_occluded(const Samples& samples) {
  constexpr int kStretch = 16;
  const Samples line = samples;  // copies, which writing bytes cannot alias
  const OcclusionMask::Bits hidden = occlusion.bits();
  uint8_t* const kept = kept_.data();
  for (int first = 0; first < line.count; first += kStretch) {
    const int last = std::min(first + kStretch, line.count) - 1;
    constexpr std::array<uint8_t, kStretch> kNoneKept{};
    if (std::memcmp(kept + first, kNoneKept.data(), kStretch) == 0) continue;
    if (!occlusion.may_hide(Box::around(line.at(first), line.at(last)))) continue;
    for (int i = first; i <= last; ++i) kept[i] &= !hidden.at(line.at(i));
  }
}

void LineClipper::add_runs(const Samples& samples, const LineStyle& line_style) {
  uint8_t* const kept = kept_.data();
  const auto find = [&](uint8_t value, int from) {
    kept[samples.count] = value;
    return static_cast<int>(
        static_cast<uint8_t*>(std::memchr(kept + from, value, samples.count + 1 - from)) - kept);
  };
  for (int first = find(1, 0); first < samples.count;) {
    const int end = find(0, first);
    // One pixel left of a longer line is a speck where it grazes a border.
    if (end - first > 1 || samples.count == 1) {
      lines.add(samples.at(samples.reversed ? end - 1 : first),
                samples.at(samples.reversed ? first : end - 1), line_style);
    }
    first = end < samples.count ? find(1, end) : end;
  }
}

}  // namespace vecdoom::vectorize
