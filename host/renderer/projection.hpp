#pragma once

#include <optional>
#include <vector>

#include "base/size.hpp"
#include "renderer/trigonometry.hpp"

namespace vecdoom::renderer {

/// Columns x1 to x2, both included.
struct ColumnRange {
  int x1 = 0;
  int x2 = -1;
};

/// Pixels per map unit, across and down, at a depth of one unit. Any size shows the same view as
/// Doom's 320x200, where both are 160.
struct FocalLength {
  Fixed x;
  Fixed y;

  explicit FocalLength(Size size)
      : x(Fixed::from_int(size.width) / 2),
        y(Fixed::wrap(int64_t{Fixed::kOne} * size.height * (kDoomSize.width / 2) /
                      kDoomSize.height)) {}
};

/// How directions relative to the view meet the columns of a screen of one size.
class Projection {
 public:
  explicit Projection(Size size);

  Size size() const { return size_; }
  FocalLength focal_length() const { return focal_length_; }
  const Trigonometry& trigonometry() const { return trigonometry_; }

  Angle angle_of(int column) const { return column_angles_[column]; }

  /// The columns from one direction clockwise to another, less than half a turn on. Nothing if
  /// they are out of view, or so close together that no column lies between them.
  std::optional<ColumnRange> columns_between(Angle left, Angle right) const;

  /// Rows per map unit where `column` meets a wall. `normal` is relative to the view.
  Fixed wall_scale(int column, Angle normal, Fixed distance) const;

  /// A scale as it would be on Doom's 200 rows.
  Fixed to_doom_rows(Fixed scale) const {
    return Fixed::wrap(int64_t{scale.raw} * kDoomSize.height / size_.height);
  }

 private:
  int column_of(Angle angle) const {
    return step_columns_[(angle + kQuarterTurn).raw >> Trigonometry::kStepShift];
  }

  const Trigonometry& trigonometry_ = Trigonometry::tables();
  Size size_;
  FocalLength focal_length_;
  Fixed smallest_scale_;
  Fixed largest_scale_;
  std::vector<int> step_columns_;  // by table step, from the right; 0 to the width
  std::vector<Angle> column_angles_;
};

}  // namespace vecdoom::renderer
