#include "renderer/projection.hpp"

#include <algorithm>

namespace vecdoom::renderer {

Projection::Projection(Size size)
    : size_(size),
      focal_length_(size),
      smallest_scale_{256 * size.height / kDoomSize.height},
      largest_scale_(Fixed::wrap(int64_t{64} * Fixed::kOne * size.height / kDoomSize.height)) {
  constexpr Angle kHalfFieldOfView{kQuarterTurn.raw / 2};
  constexpr Fixed kFarOutOfView = Fixed::from_int(2);
  const Fixed center = focal_length_.x;
  const Fixed focal = center / trigonometry_.tangent_from_right(kQuarterTurn + kHalfFieldOfView);
  for (const Fixed tangent : trigonometry_.tangents) {
    const Fixed x = center - std::clamp(tangent, -kFarOutOfView, kFarOutOfView) * focal;
    step_columns_.push_back((x + Fixed{Fixed::kOne - 1}).floor());
  }

  // A column's angle is the rightmost direction that reaches it.
  for (int x = 0; x < size.width; ++x) {
    const auto step = static_cast<uint32_t>(
        std::ranges::lower_bound(step_columns_, x, std::greater()) - step_columns_.begin());
    column_angles_.push_back(Angle{step << Trigonometry::kStepShift} - kQuarterTurn);
  }
  for (int& column : step_columns_) column = std::clamp(column, 0, size.width);
}

std::optional<ColumnRange> Projection::columns_between(Angle left, Angle right) const {
  const Angle edge = column_angles_[0];
  const Angle field = edge + edge;
  const Angle span = left - right;
  if (left + edge > field) {
    if (left - edge >= span) return std::nullopt;
    left = edge;
  }
  if (edge - right > field) {
    if (-edge - right >= span) return std::nullopt;
    right = -edge;
  }
  const ColumnRange range{column_of(left), column_of(right) - 1};
  if (range.x2 < range.x1) return std::nullopt;
  return range;
}

Fixed Projection::wall_scale(int column, Angle normal, Fixed distance) const {
  const Angle ray = column_angles_[column];
  const Fixed numerator = focal_length_.y * trigonometry_.cosine(ray - normal);
  const Fixed denominator = distance * trigonometry_.cosine(ray);
  if (denominator <= numerator >> Fixed::kFractionBits) return largest_scale_;
  return std::clamp(numerator / denominator, smallest_scale_, largest_scale_);
}

}  // namespace vecdoom::renderer
