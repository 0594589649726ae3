#include "vectorize/territory.hpp"

#include <cstring>

namespace vecdoom::vectorize {
namespace {

/// Four Rows. The compiler maps this to the vector registers that every processor of its kind has.
using RowLanes = int16_t __attribute__((vector_size(16)));

/// Folds eight Rows into one with `pick`, top and bottom alike.
template <typename Pick>
Rows fold_block(const Rows* block, Pick pick) {
  std::array<RowLanes, 2> halves;
  std::memcpy(halves.data(), block, sizeof halves);
  RowLanes lanes = pick(halves[0], halves[1]);
  lanes = pick(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 4, 5, 6, 7));
  lanes = pick(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 2, 3, 2, 3, 2, 3));
  return {lanes[0], lanes[1]};
}

}  // namespace

void Territory::resize(Size screen) {
  screen_ = {0, 0, screen.width - 1, screen.height - 1};
  rows_.resize(screen.width + 2 * kMargin);
  blocks_.resize(screen.width / kBlockWidth + 1);
}

void Territory::start(int x1, std::span<const Rows> columns) {
  x1_ = x1;
  x2_ = x1 - 1;
  extend(columns);
}

void Territory::extend(std::span<const Rows> columns) {
  std::ranges::copy(columns, &rows_[x2_ + 1 + kMargin]);
  x2_ += static_cast<int>(columns.size());
}

void Territory::finish(Gradient nearness) {
  nearness_ = nearness;
  Rows* const rows = &rows_[kMargin];

  // Repeating the end columns fills their blocks without changing any extreme.
  std::fill_n(rows + x1_ - kBlockWidth, kBlockWidth, rows[x1_]);
  std::fill_n(rows + x2_ + 1, kBlockWidth, rows[x2_]);
  bounds_ = {INT16_MAX, INT16_MAX, -1, -1};
  for (int i = x1_ >> kBlockShift; i <= x2_ >> kBlockShift; ++i) {
    const int left = i * kBlockWidth;
    const Block block{
        fold_block(rows + left, [](RowLanes a, RowLanes b) { return a < b ? a : b; }),
        fold_block(rows + left, [](RowLanes a, RowLanes b) { return a > b ? a : b; })};
    blocks_[i] = block;
    if (block.least.top > block.most.bottom) continue;
    bounds_ = bounds_.including({std::max(left, x1_), block.least.top})
                  .including({std::min(left + kBlockWidth - 1, x2_), block.most.bottom});
  }
  if (!bounds_.empty()) bounds_ = bounds_.grown(1).within(screen_);

  std::fill_n(rows + x1_ - 2, 2, Rows{});
  std::fill_n(rows + x2_ + 1, 2, Rows{});
}

bool Territory::admits_by_neighbour(Pixel pixel) const {
  constexpr float kDepthTolerance = 1.125F;
  const float nearest_allowed = nearness_.at(pixel.x, pixel.y) * kDepthTolerance;
  for (int x = pixel.x - 1; x <= pixel.x + 1; ++x) {
    const Rows rows = rows_[x + kMargin];
    for (int y = std::max<int>(pixel.y - 1, rows.top); y <= std::min<int>(pixel.y + 1, rows.bottom);
         ++y) {
      if (nearness_.at(x, y) <= nearest_allowed) return true;
    }
  }
  return false;
}

}  // namespace vecdoom::vectorize
