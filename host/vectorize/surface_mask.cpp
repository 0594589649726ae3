#include "vectorize/surface_mask.hpp"

namespace vecdoom::vectorize {
namespace {

/// A sample may lie this many times as far away as the pixel that rescues it.
constexpr float kDepthTolerance = 1.125F;

}  // namespace

void SurfaceMask::reset(Size screen) {
  screen_ = screen;
  place_ = {};
  owned_.resize(screen.width + 2 * kMargin);
  admitted_.clear();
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
  std::fill_n(&owned_[kMargin + x2_ + 1], kMaskColumnsAtOnce + 2, Rows{});
  const int left = std::max(x1_ - 1, 0);
  const int right = std::min(x2_ + 1, screen_.width - 1);
  const std::span<Rows> admitted = add_columns(left, right);
  const Rows rows = dilate(&owned_[kMargin + left], admitted, screen_.height - 1);
  place_.down = {rows.top, rows.bottom};
  const Box box = bounds();
  if (box.empty()) return;

  // Depth changes by more than the tolerance in one pixel only near the surface's vanishing line.
  const float farthest = nearness.at(nearness.per_x > 0 ? box.left : box.right,
                                     nearness.per_y > 0 ? box.top : box.bottom);
  if (std::abs(nearness.per_x) + std::abs(nearness.per_y) > (kDepthTolerance - 1) * farthest) {
    trim_what_lies_behind(admitted, nearness);
    place_.down = {std::ranges::min(admitted, {}, &Rows::top).top,
                   std::ranges::max(admitted, {}, &Rows::bottom).bottom};
  }
}

void SurfaceMask::admit_all() {
  place_.down = {0, static_cast<int16_t>(screen_.height - 1)};
  std::ranges::fill(add_columns(0, screen_.width - 1), Rows{0, place_.down.last});
}

std::span<Rows> SurfaceMask::add_columns(int left, int right) {
  const size_t count = right - left + 1;
  place_.across = {static_cast<int16_t>(left), static_cast<int16_t>(right)};
  place_.column_zero = static_cast<int32_t>(admitted_.size()) - left;
  const std::span<Rows> columns(admitted_.room_for(count + kMargin), count);
  admitted_.keep(count);
  return columns;
}

void SurfaceMask::trim_what_lies_behind(std::span<Rows> admitted, Gradient nearness) {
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
  for (int x = place_.across.first; x <= place_.across.last; ++x) {
    Rows& rows = admitted[x - place_.across.first];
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
