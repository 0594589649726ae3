#include "vectorize/pen.hpp"

namespace vecdoom::vectorize {
namespace {

/// A line as one pixel for each step along its longer axis.
class Samples {
 public:
  Samples(ScreenPoint from, ScreenPoint to)
      : first_(nearest_pixel(from)), last_(nearest_pixel(to)) {
    const int across = last_.x - first_.x;
    const int down = last_.y - first_.y;
    steps_ = std::max(std::abs(across), std::abs(down));
    const float per_step = static_cast<float>(kOne) / static_cast<float>(std::max(steps_, 1));
    step_ = {static_cast<int>(across * per_step), static_cast<int>(down * per_step)};
  }

  int steps() const { return steps_; }

  Pixel at(int i) const {
    return {first_.x + ((step_.x * i + kOne / 2) >> kBits),
            first_.y + ((step_.y * i + kOne / 2) >> kBits)};
  }

 private:
  static constexpr int kBits = 16;
  static constexpr int kOne = 1 << kBits;

  Pixel first_;
  Pixel last_;
  Pixel step_;
  int steps_;
};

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
    return ScreenPoint{std::clamp(point.x, left, right), std::clamp(point.y, top, bottom)};
  };
  from = at(inside.from);
  to = at(inside.to);
  return true;
}

}  // namespace

void Pen::cut_into_runs(ScreenPoint from, ScreenPoint to, const Ink& ink) {
  if (!clip_to(territory.bounds(), from, to)) return;
  const Samples samples(from, to);

  int run_start = -1;
  const auto mark = [&](int i, bool kept) {
    if (kept == (run_start >= 0)) return;
    // One pixel left of a longer line is a speck where it grazes a border.
    if (!kept && (i - run_start > 1 || samples.steps() == 0)) {
      draft.add(samples.at(run_start), samples.at(i - 1), ink);
    }
    run_start = kept ? i : -1;
  };

  // Only the stretches near a border need each pixel tested.
  constexpr int kStretch = 16;
  for (int first = 0; first <= samples.steps(); first += kStretch) {
    const int last = std::min(first + kStretch - 1, samples.steps());
    const Overlap kept = reach(Box::around(samples.at(first), samples.at(last)));
    if (kept != Overlap::some) {
      mark(first, kept == Overlap::all);
      continue;
    }
    for (int i = first; i <= last; ++i) {
      const Pixel pixel = samples.at(i);
      mark(i, territory.admits(pixel) && !cover.hides(pixel));
    }
  }
  mark(samples.steps() + 1, false);
}

}  // namespace vecdoom::vectorize
