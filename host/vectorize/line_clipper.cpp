#include "vectorize/line_clipper.hpp"

#include <bit>
#include <cstring>

#include "base/vectorized.hpp"

namespace vecdoom::vectorize {
namespace {

constexpr size_t kLinesAtOnce = 8;
constexpr size_t kGroupsInWord = 64 / kSamplesInGroup;

/// Where the ends of lines may lie along one axis, so that they round to pixels of a box.
struct Slab {
  float low;
  float high;

  Slab(int first, int last) : low(first - 0.49F), high(last + 0.49F) {}

  /// A little wider than nearest() is, so that a line that was once cut is not cut again.
  void narrow(Interval& part, float start, float slope) const {
    constexpr float kSlack = 0.005F;
    const float per_pixel = 1 / (slope == 0 ? 1e-20F : slope);
    const float a = (low - kSlack - start) * per_pixel;
    const float b = (high + kSlack - start) * per_pixel;
    part.from = most(part.from, least(a, b));
    part.to = least(part.to, most(a, b));
  }

  float nearest(float place) const { return least(most(place, low), high); }
};

Pixel pixel_of(ScreenPoint on_screen) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): the sums are never negative
  return {static_cast<int>(on_screen.x + 0.5F), static_cast<int>(on_screen.y + 0.5F)};
}

/// Exact at both ends.
std::array<ScreenPoint, 2> part_of(ScreenPoint from, ScreenPoint to, Interval part) {
  return {between(from, to, part.from), between(to, from, 1 - part.to)};
}

}  // namespace

void LineClipper::reset(Size screen) {
  surface.resize(screen);
  occlusion.reset(screen);
  lines.clear();
  ends_.clear();
  styles_.clear();
  const size_t groups_in_line = std::max(screen.width, screen.height) / kSamplesInGroup + 1;
  shown_.groups.resize(groups_in_line * SampledLines::kSize + kGroupsInWord);
}

// The ends of a piece round anew, which can move it by a pixel. So it waits again, and a line is
// drawn only once all of its own samples have passed.
VECDOOM_VECTORIZED void LineClipper::flush() {
  for (size_t first = 0; first < ends_.size() && !surface.bounds().empty();) {
    const size_t count = std::min<size_t>(ends_.size() - first, SampledLines::kSize);
    ends_.room_for(kLinesAtOnce);
    sample(ends_.data() + first, count);
    test_samples(sampled_, count, surface.admitted(), occlusion.bits(), shown_);
    sort_out(first, count);
    first += count;
  }
  ends_.clear();
  styles_.clear();
}

/// The samples are the pixels of the line between its rounded ends.
inline void LineClipper::sample(const Ends* __restrict ends, size_t count) {
  constexpr int kOne = 1 << SampledLines::kFractionBits;
  const Box& box = surface.bounds();
  const Slab across(box.left, box.right);
  const Slab down(box.top, box.bottom);
  const size_t padded = (count + kLinesAtOnce - 1) / kLinesAtOnce * kLinesAtOnce;
  for (size_t i = 0; i < padded; ++i) {
    const Ends line = ends[i];
    Interval inside;
    across.narrow(inside, line.from.x, line.to.x - line.from.x);
    down.narrow(inside, line.from.y, line.to.y - line.from.y);
    const auto [start, end] = part_of(line.from, line.to, inside);
    const ScreenPoint from{across.nearest(start.x), down.nearest(start.y)};
    const ScreenPoint to{across.nearest(end.x), down.nearest(end.y)};

    const Pixel a = pixel_of(from);
    const Pixel b = pixel_of(to);
    const Pixel first{std::min(a.x, b.x), b.x < a.x ? b.y : a.y};
    const Pixel run{std::abs(b.x - a.x), a.y + b.y - 2 * first.y};
    const int steps = std::max(run.x, std::abs(run.y));
    const bool shallow = run.x == steps;
    const float per_step = kOne / most(steps, 1);
    sampled_.x[i] = first.x * kOne + kOne / 2;
    sampled_.y[i] = first.y * kOne + kOne / 2;
    sampled_.step_x[i] = static_cast<int>(shallow ? kOne : run.x * per_step);
    sampled_.step_y[i] = static_cast<int>(run.y * per_step);
    sampled_.samples[i] = inside.empty() ? 0 : steps + 1;

    const float per_pixel = 1 / (shallow ? to.x - from.x : to.y - from.y);
    bounded_.from_x[i] = from.x;
    bounded_.from_y[i] = from.y;
    bounded_.to_x[i] = to.x;
    bounded_.to_y[i] = to.y;
    bounded_.first_sample[i] = (shallow ? first.x - from.x : first.y - from.y) * per_pixel;
    bounded_.per_sample[i] = (shallow | (run.y > 0)) ? per_pixel : -per_pixel;
  }
}

/// Draws the sampled lines that show whole, and queues the runs of those that show in part. `first`
/// is their place in the queue.
inline void LineClipper::sort_out(size_t first, size_t count) {
  static_assert(SampledLines::kSize <= 64);
  uint64_t whole = 0;
  uint64_t in_part = 0;
  for (size_t i = count; i-- > 0;) {
    const int shown = shown_.count[i];
    whole = 2 * whole + ((shown == sampled_.samples[i]) & (shown > 0));
    in_part = 2 * in_part + ((shown != sampled_.samples[i]) & (shown > 1));
  }

  const LineStyle* const styles = styles_.data() + first;
  AppendBuffer<DrawnLine>& drawn = lines.of(styles->kind);
  DrawnLine* next = drawn.room_for(count);
  drawn.keep(std::popcount(whole));
  for (; whole != 0; whole &= whole - 1) {
    const int i = std::countr_zero(whole);
    *next++ = {bounded_.from(i), bounded_.to(i), styles[i]};
  }
  for (; in_part != 0; in_part &= in_part - 1) {
    const int i = std::countr_zero(in_part);
    queue_runs(i, styles_.data()[first + i]);
  }
}

inline void LineClipper::queue_runs(int index, LineStyle style) {
  const SampleGroup* groups = &shown_.groups[shown_.first_group[index]];
  // The first sample from `sample` on whose bit is clear, once flipped by `flip`.
  const auto skip = [&](int sample, uint64_t flip) {
    for (;;) {
      uint64_t word = 0;
      std::memcpy(&word, groups + sample / kSamplesInGroup, sizeof word);
      const int offset = sample % kSamplesInGroup;
      const int length = std::countr_one((word ^ flip) >> offset);
      sample += length;
      if (offset + length < 64) return sample;
    }
  };
  for (int end = 0, left = shown_.count[index]; left > 1;) {
    const int start = skip(end, ~uint64_t{0});
    end = skip(start, 0);
    left -= end - start;
    const auto [from, to] = ends_of_run(index, start, end);
    // One pixel left of a longer line is a speck where it grazes a border.
    line(from, to, style, end - start > 1);
  }
}

inline std::array<ScreenPoint, 2> LineClipper::ends_of_run(int index, int start, int end) const {
  const auto way_to = [&](int sample) {
    return bounded_.first_sample[index] + bounded_.per_sample[index] * sample;
  };
  // A sample beyond the line stands for its true end.
  const float a = way_to(start - int{start == 0});
  const float b = way_to(end - int{end != sampled_.samples[index]});
  return part_of(bounded_.from(index), bounded_.to(index),
                 {most(least(a, b), 0), least(most(a, b), 1)});
}

}  // namespace vecdoom::vectorize
