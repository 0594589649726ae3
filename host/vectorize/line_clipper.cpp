#include "vectorize/line_clipper.hpp"

#include <bit>

namespace vecdoom::vectorize {

/// Where a line's samples lie, as parts of the way from its first end to its second.
class LineClipper::SamplePlaces {
 public:
  SamplePlaces(ScreenPoint from, ScreenPoint to) {
    const auto [a, b] = std::array{pixel_of(from), pixel_of(to)};
    const bool is_shallow = std::abs(b.x - a.x) >= std::abs(b.y - a.y);
    const bool is_leftward = b.x < a.x;
    const std::array start{from.y, from.x};
    const std::array span{to.y - from.y, to.x - from.x};
    const std::array<std::array<int, 2>, 2> leftmost{{{a.y, a.x}, {b.y, b.x}}};
    const float per_pixel = 1 / span[is_shallow];
    first_ = (leftmost[is_leftward][is_shallow] - start[is_shallow]) * per_pixel;
    step_ = std::abs(per_pixel) * (1 - 2 * is_leftward);
  }

  float way_to(int sample) const { return first_ + step_ * sample; }

 private:
  static Pixel pixel_of(ScreenPoint on_screen) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the sums are never negative
    return {static_cast<int>(on_screen.x + 0.5F), static_cast<int>(on_screen.y + 0.5F)};
  }

  float first_;
  float step_;
};

void LineClipper::reset(Size screen) {
  surface.reset(screen);
  occlusion.reset(screen);
  batch_.count = 0;
  runs_.clear();
  shown_.resize(screen);
}

// The ends of a run round anew, which can move it by a pixel. So it waits again, and a line is
// drawn only once all of its own samples have passed.
void LineClipper::flush() {
  for (size_t next = 0; batch_.count > 0 || next < runs_.size();) {
    if (batch_.count > 0) cut_batch();
    for (; next < runs_.size(); ++next) {
      const auto& [line, place] = runs_.data()[next];
      add(line.from, line.to, line.style, place);
    }
  }
  runs_.clear();
}

[[gnu::flatten]] void LineClipper::cut_batch() {
  test_samples(batch_, surface, occlusion, shown_);
  batch_.count = 0;

  DrawnLine* next = drawn_->room_for(shown_.whole.count);
  drawn_->keep(shown_.whole.count);
  for (const int i : shown_.whole.lines()) batch_.read(i, *next++);
  for (const int i : shown_.in_part.lines()) find_runs(i);
}

inline void LineClipper::find_runs(int index) {
  const SamplePlaces places({batch_.from_x[index], batch_.from_y[index]},
                            {batch_.to_x[index], batch_.to_y[index]});
  constexpr int kWord = ShownSamples::kSamplesInWord;
  int start = 0;
  uint64_t before = 0;  // whether the sample before the word shows
  for (int first = 0; first <= shown_.samples[index]; first += kWord) {
    const uint64_t word = shown_.word(index, first);
    const uint64_t changes = (word ^ (word << 1 | before)) % (uint64_t{1} << kWord);
    uint64_t starts = changes & word;
    for (uint64_t ends = changes & ~word; ends != 0; ends &= ends - 1) {
      start = before != 0 ? start : first + std::countr_zero(starts);
      starts &= starts - (1 - before);
      before = 0;
      add_run(index, places, start, first + std::countr_zero(ends));
    }
    start = starts == 0 ? start : first + std::countr_zero(starts);
    before = word >> (kWord - 1);
  }
}

inline void LineClipper::add_run(int index, const SamplePlaces& places, int start, int end) {
  // A sample beyond the line stands for its true end.
  const float a = places.way_to(start - int{start == 0});
  const float b = places.way_to(end - int{end != shown_.samples[index]});
  auto& [line, place] = *runs_.room_for(1);
  batch_.read(index, line);
  const ScreenPoint from = line.from;
  line.from = between(from, line.to, most(least(a, b), 0));
  line.to = between(line.to, from, 1 - least(most(a, b), 1));
  place = batch_.place(index);
  // One pixel left of a longer line is a speck where it grazes a border.
  runs_.keep(end - start > 1);
}

}  // namespace vecdoom::vectorize
