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
    return ScreenPoint{std::min(std::max(point.x, left - kReach), right + kReach),
                       std::min(std::max(point.y, top - kReach), bottom + kReach)};
  };
  from = at(inside.from);
  to = at(inside.to);
  return true;
}

/// A shallow line meets the columns one after another, so a batch of samples is tested at once.
void test_shallow(const Rows* __restrict columns, int y, int step, int batches,
                  uint8_t* __restrict kept) {
  for (int i = 0; i < batches * SurfaceMask::kBatch; ++i, y += step) {
    const auto row = static_cast<int16_t>(y >> kSampleBits);
    kept[i] = (row >= columns[i].top) & (row <= columns[i].bottom);
  }
}

}  // namespace

/// A line as one pixel for each step along its longer axis, from left to right. The pixels are
/// those of the line between its rounded ends, so they lie within half a pixel of the true one.
class LineClipper::Samples {
 public:
  Samples(ScreenPoint from, ScreenPoint to) : from_(from), to_(to) {
    const auto [a, b] = nearest_pixels(from, to);
    reversed = b.x < a.x;
    const Pixel first = reversed ? b : a;
    const int across = std::abs(b.x - a.x);
    const int down = (reversed ? a : b).y - first.y;
    count = std::max(across, std::abs(down)) + 1;
    const float per_step = static_cast<float>(kOne) / static_cast<float>(std::max(count - 1, 1));
    start = {first.x * kOne + kOne / 2, first.y * kOne + kOne / 2};
    shallow = across == count - 1;
    step = {shallow ? kOne : static_cast<int>(across * per_step),
            static_cast<int>(down * per_step)};
  }

  ScreenPoint from() const { return from_; }
  ScreenPoint to() const { return to_; }

  Pixel at(int i) const {
    return {(start.x + step.x * i) >> kSampleBits, (start.y + step.y * i) >> kSampleBits};
  }

  /// The point of the true line that a sample stands for.
  ScreenPoint point_at(int i) const {
    if (i == 0) return reversed ? to_ : from_;
    if (i == count - 1) return reversed ? from_ : to_;
    const ScreenPoint sample = center_of(at(i));
    return between(from_, to_,
                   shallow ? (sample.x - from_.x) / (to_.x - from_.x)
                           : (sample.y - from_.y) / (to_.y - from_.y));
  }

  /// Of the part from one sample to a later one, in the line's own direction.
  std::array<ScreenPoint, 2> ends_of(int first, int last) const {
    return {point_at(reversed ? last : first), point_at(reversed ? first : last)};
  }

  bool reversed;
  bool shallow;
  int count;
  Pixel start;  // both in fixed point
  Pixel step;

 private:
  static constexpr int kOne = 1 << kSampleBits;

  ScreenPoint from_;
  ScreenPoint to_;
};

void LineClipper::reset(Size screen) {
  surface.resize(screen);
  occlusion.reset(screen);
  lines.clear();
  kept_.resize(std::max(screen.width, screen.height) + SurfaceMask::kBatch);
  run_kept_.resize(kept_.size());
}

VECDOOM_VECTORIZED void LineClipper::cut_by_surface(ScreenPoint from, ScreenPoint to,
                                                    const LineStyle& style) {
  if (!clip_to(surface.bounds(), from, to)) return;
  const auto [a, b] = nearest_pixels(from, to);
  const Rows* const columns = surface.admitted();
  if (a.x == b.x && a.y != b.y) {
    const int top = std::max<int>(std::min(a.y, b.y), columns[a.x].top);
    const int bottom = std::min<int>(std::max(a.y, b.y), columns[a.x].bottom);
    if (top >= bottom) return;
    const auto within_rows = [&](ScreenPoint end, int row) {
      const int kept_row = std::clamp(row, top, bottom);
      return kept_row == row ? end : between(from, to, (kept_row - from.y) / (to.y - from.y));
    };
    return admitted_line(within_rows(from, a.y), within_rows(to, b.y), style);
  }

  const Samples samples(from, to);
  test_surface(samples, kept_.data());
  if (occlusion.may_hide(Box::around(a, b))) drop_occluded(samples);
  add_runs(samples, style,
           [&](int first, int last) { add_admitted_run(samples, first, last, style); });
}

void LineClipper::test_surface(const Samples& samples, uint8_t* kept) const {
  const Rows* const columns = surface.admitted();
  if (samples.shallow) {
    test_shallow(columns + samples.at(0).x, samples.start.y, samples.step.y,
                 (samples.count - 1) / SurfaceMask::kBatch + 1, kept);
  } else {
    for (int i = 0; i < samples.count; ++i) {
      const Pixel pixel = samples.at(i);
      kept[i] = columns[pixel.x].contains(pixel.y);
    }
  }
}

/// A run's ends round anew, which can move it by a pixel. It is cut again where that leaves the
/// surface.
VECDOOM_VECTORIZED void LineClipper::add_admitted_run(const Samples& samples, int first, int last,
                                                      const LineStyle& style) {
  while (first < last) {
    const auto [from, to] = samples.ends_of(first, last);
    const Samples run(from, to);
    test_surface(run, run_kept_.data());
    const auto* stray = static_cast<uint8_t*>(std::memchr(run_kept_.data(), 0, run.count));
    if (stray == nullptr) return lines.add(from, to, style);
    const auto along = static_cast<int>(stray - run_kept_.data());
    const int cut =
        std::clamp(run.reversed == samples.reversed ? first + along : last - along, first, last);
    add_admitted_run(samples, first, cut - 1, style);
    first = cut + 1;
  }
}

VECDOOM_VECTORIZED void LineClipper::cut_by_occlusion(ScreenPoint from, ScreenPoint to,
                                                      const LineStyle& style) {
  const Samples samples(from, to);
  std::memset(kept_.data(), 1, samples.count);
  drop_occluded(samples);
  add_runs(samples, style, [&](int first, int last) {
    const auto [start, end] = samples.ends_of(first, last);
    lines.add(start, end, style);
  });
}

void LineClipper::drop_occluded(const Samples& samples) {
  constexpr int kStretch = OcclusionMask::kSmallSide;
  const Samples line = samples;  // copies, which writing bytes cannot alias
  const OcclusionMask::Bits hidden = occlusion.bits();
  uint8_t* const kept = kept_.data();
  for (int first = 0; first < line.count; first += kStretch) {
    const int last = std::min(first + kStretch, line.count) - 1;
    constexpr std::array<uint8_t, kStretch> kNoneKept{};
    if (std::memcmp(kept + first, kNoneKept.data(), kStretch) == 0) continue;
    const Overlap overlap = occlusion.overlap(Box::around(line.at(first), line.at(last)));
    if (overlap == Overlap::all) std::memset(kept + first, 0, kStretch);
    if (overlap != Overlap::some) continue;
    for (int i = first; i <= last; ++i) kept[i] &= !hidden.at(line.at(i));
  }
}

template <typename AddRun>
void LineClipper::add_runs(const Samples& samples, const LineStyle& style, AddRun add_run) {
  uint8_t* const kept = kept_.data();
  const auto find = [&](uint8_t value, int from) {
    const void* found = std::memchr(kept + from, value, samples.count - from);
    return found == nullptr ? samples.count
                            : static_cast<int>(static_cast<const uint8_t*>(found) - kept);
  };
  for (int first = find(1, 0); first < samples.count;) {
    const int end = find(0, first);
    if (end - first == samples.count) return lines.add(samples.from(), samples.to(), style);
    // One pixel left of a longer line is a speck where it grazes a border.
    if (end - first > 1) add_run(first, end - 1);
    first = end < samples.count ? find(1, end) : end;
  }
}

}  // namespace vecdoom::vectorize
