#include "vectorize/surface_mask.hpp"

#include <cstring>

#include "base/vectorized.hpp"

namespace vecdoom::vectorize {
namespace {

/// A sample may lie this many times as far away as the pixel that rescues it.
constexpr float kDepthTolerance = 1.125F;

/// Each column takes in the rows of its neighbours, and grows by one. A neighbour's rows that do
/// not touch the column's are left out, so that the column stays one run.
VECDOOM_VECTORIZED void dilate(const Rows* __restrict owned, Rows* __restrict admitted, int batches,
                               int16_t last_row) {
  for (int x = 0; x < batches * SurfaceMask::kBatch; ++x) {
    int16_t top = INT16_MAX;
    int16_t bottom = -1;
    const auto take_in = [&](int16_t other_top, int16_t other_bottom) {
      constexpr int16_t kTouching = 3;  // once both have grown
      const bool joins =
          (other_top <= other_bottom) &
          ((top > bottom) | ((other_top <= static_cast<int16_t>(bottom + kTouching)) &
                             (top <= static_cast<int16_t>(other_bottom + kTouching))));
      top = (joins & (other_top < top)) ? other_top : top;
      bottom = (joins & (other_bottom > bottom)) ? other_bottom : bottom;
    };
    take_in(owned[x].top, owned[x].bottom);
    take_in(owned[x - 1].top, owned[x - 1].bottom);
    take_in(owned[x + 1].top, owned[x + 1].bottom);
    const bool any = top <= bottom;
    admitted[x].top = static_cast<int16_t>(top - (any & (top > 0)));
    admitted[x].bottom = static_cast<int16_t>(bottom + (any & (bottom < last_row)));
  }
}

/// Four Rows. The compiler maps this to the vector registers that every processor of its kind has.
using RowLanes = int16_t __attribute__((vector_size(16)));

RowLanes lesser(RowLanes a, RowLanes b) {
  return a < b ? a : b;
}

}  // namespace

void SurfaceMask::resize(Size screen) {
  screen_ = screen;
  owned_.resize(screen.width + 2 * kMargin);
  admitted_.resize(owned_.size());
  blocks_across_ = screen.width / kBlockWidth + 1;
  spans_.resize(std::bit_width(blocks_across_) * blocks_across_);
}

void SurfaceMask::start(int x1) {
  x1_ = x1;
  x2_ = x1 - 1;
}

void SurfaceMask::extend(std::span<const Rows> columns) {
  std::ranges::copy(columns, &owned_[x2_ + 1 + kMargin]);
  x2_ += static_cast<int>(columns.size());
}

void SurfaceMask::finish(Gradient nearness) {
  std::fill_n(&owned_[kMargin + x1_ - 2], 2, Rows{});
  std::fill_n(&owned_[kMargin + x2_ + 1], 2, Rows{});
  const int left = std::max(x1_ - 1, 0);
  const int right = std::min(x2_ + 1, screen_.width - 1);
  dilate(&owned_[kMargin + left], &admitted_[kMargin + left], (right - left) / kBatch + 1,
         static_cast<int16_t>(screen_.height - 1));
  summarize(left, right);
  if (bounds_.empty()) return;

  // Depth changes by more than the tolerance in one pixel only near the surface's vanishing line.
  const float farthest = nearness.at(nearness.per_x > 0 ? bounds_.left : bounds_.right,
                                     nearness.per_y > 0 ? bounds_.top : bounds_.bottom);
  if (std::abs(nearness.per_x) + std::abs(nearness.per_y) > (kDepthTolerance - 1) * farthest) {
    trim_what_lies_behind(nearness);
    summarize(left, right);
  }
}

void SurfaceMask::admit_all() {
  std::ranges::fill(admitted_, Rows{0, static_cast<int16_t>(screen_.height - 1)});
  summarize(0, screen_.width - 1);
}

void SurfaceMask::summarize(int left, int right) {
  // Repeating the end columns fills their blocks without changing any extreme.
  Rows* const rows = &admitted_[kMargin];
  std::fill_n(rows + left - kBlockWidth, kBlockWidth, Rows(rows[left]));
  std::fill_n(rows + right + 1, kBlockWidth, Rows(rows[right]));

  const int first = left >> kBlockShift;
  const int last = right >> kBlockShift;
  for (int i = first; i <= last; ++i) {
    std::array<RowLanes, 2> halves;
    std::memcpy(halves.data(), rows + i * kBlockWidth, sizeof halves);
    const RowLanes low = lesser(halves[0], halves[1]);
    const RowLanes high = lesser(-halves[0], -halves[1]);
    RowLanes both = lesser(__builtin_shufflevector(low, high, 0, 1, 8, 9, 2, 3, 10, 11),
                           __builtin_shufflevector(low, high, 4, 5, 12, 13, 6, 7, 14, 15));
    both = lesser(both, __builtin_shufflevector(both, both, 4, 5, 6, 7, 4, 5, 6, 7));
    std::memcpy(&spans_[i], &both, sizeof(Extremes));
  }
  Extremes* spans = spans_.data();
  for (int half = 1; first + 2 * half - 1 <= last; half *= 2, spans += blocks_across_) {
    for (int i = first; i + 2 * half - 1 <= last; ++i) {
      spans[blocks_across_ + i] = spans[i] < spans[i + half] ? spans[i] : spans[i + half];
    }
  }
  const Extremes all = extremes(first, last);
  bounds_ = {left, all[kLeastTop], right, -all[kMostBottomNegated]};
}

void SurfaceMask::trim_what_lies_behind(Gradient nearness) {
  const auto survives = [&](int x, int y) {
    const float nearest_allowed = nearness.at(x, y) * kDepthTolerance;
    for (const int beside : {x, x - 1, x + 1}) {
      const Rows rows = owned_[beside + kMargin];
      const int top = std::max<int>(y - 1, rows.top);
      const int bottom = std::min<int>(y + 1, rows.bottom);
      const int farthest = nearness.per_y > 0 ? top : bottom;
      if (top <= bottom && nearness.at(beside, farthest) <= nearest_allowed) return true;
    }
    return false;
  };
  for (int x = bounds_.left; x <= bounds_.right; ++x) {
    Rows& rows = admitted_[x + kMargin];
    while (!rows.empty() && !survives(x, rows.top)) ++rows.top;
    while (!rows.empty() && !survives(x, rows.bottom)) --rows.bottom;

    // Between the ends, a row that the column does not own may have only nearer neighbours.
    const Rows own = owned_[x + kMargin];
    const Rows sure = own.empty() ? Rows{rows.top, rows.top} : own;
    for (int y = sure.top - 1; y > rows.top; --y) {
      if (!survives(x, y)) rows.top = static_cast<int16_t>(y + 1);
    }
    for (int y = sure.bottom + 1; y < rows.bottom; ++y) {
      if (!survives(x, y)) rows.bottom = static_cast<int16_t>(y - 1);
    }
  }
}

}  // namespace vecdoom::vectorize
