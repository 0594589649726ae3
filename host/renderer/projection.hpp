#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "frame/scene.hpp"
#include "frame/viewport.hpp"
#include "renderer/trigonometry.hpp"

namespace vecdoom::renderer {

/// Columns x1 to x2, both included.
struct ColumnRange {
  int x1 = 0;
  int x2 = -1;
};

/// How many times larger a field of view shows the world than Doom's 90 degrees do.
double zoom_of(float fov);

/// The same for the height of the sky. A wider view does not shrink it, because its picture would
/// then start again overhead.
inline double sky_zoom_of(float fov) {
  return std::max(zoom_of(fov), 1.0);
}

/// Pixels per map unit, across and down, at a depth of one unit. At Doom's 320x200 both are 160.
struct FocalLength {
  Fixed x;
  Fixed y;

  FocalLength(Viewport viewport, float fov);
};

/// A place on the map, in map units ahead of the camera and to its right.
struct ViewPoint {
  double depth = 0;
  double right = 0;
};

/// How directions relative to the view meet the columns of a screen of one size.
class Projection {
 public:
  explicit Projection(Viewport viewport, float fov = Scene::kUsualFov);

  /// Starts afresh, with Doom's ranges, if either has changed.
  void adapt_to(Viewport viewport, float fov);

  /// dsda-doom's arithmetic holds for points far apart, and for walls very near the eye.
  void use_boom_ranges(bool used) { has_boom_ranges_ = used; }

  /// Doom's tables step by a quarter of a pixel at 640 columns. On a larger or wider picture that
  /// would show as jitter, so there, and at any other field of view, the projection is worked out
  /// in real numbers.
  bool is_exact() const { return exact_; }

  Fixed center() const { return Fixed::from_int(size_.width) / 2; }
  Angle direction(MapPoint from, MapPoint to) const;
  Fixed sine(Angle angle) const;
  Fixed cosine(Angle angle) const { return sine(angle + kQuarterTurn); }

  Size size() const { return size_; }
  FocalLength focal_length() const { return focal_length_; }
  double zoom() const { return zoom_; }

  /// Pixels per column of Doom's own screen, whatever the field of view.
  Fixed doom_column_width() const {
    return FocalLength(viewport_, Scene::kUsualFov).x / (kDoomSize.width / 2);
  }

  const Trigonometry& trigonometry() const { return *trigonometry_; }

  Angle angle_of(int column) const { return column_angles_[column]; }

  /// The columns from one direction clockwise to another, less than half a turn on. Nothing if
  /// they are out of view, or so close together that no column lies between them.
  std::optional<ColumnRange> columns_between(Angle left, Angle right) const;

  /// Rows per map unit where `column` meets a wall. `normal` is relative to the view.
  Fixed wall_scale(int column, Angle normal, Fixed distance) const;

  /// The same for a wall whose line lies along `start` to `end`, as seen from the camera.
  Fixed exact_wall_scale(int column, ViewPoint start, ViewPoint end) const;

  /// A scale as it would be on Doom's 200 rows.
  Fixed to_doom_rows(Fixed scale) const {
    return Fixed::wrap(int64_t{scale.raw} * kDoomSize.height / size_.height);
  }

  /// A wall's or thing's scale as it would be in Doom's own view. Light depends on that.
  Fixed to_doom_scale(Fixed scale) const {
    return to_doom_rows(Fixed::nearest(scale.to_double() / zoom_));
  }

  void preload_tables() const;

 private:
  int column_of(Angle angle) const;
  Fixed largest_scale() const;
  void tabulate_as_doom_does();
  void tabulate_exactly();

  const Trigonometry* trigonometry_ = &Trigonometry::tables();
  Viewport viewport_;
  float fov_;
  double zoom_;
  bool exact_;
  bool has_boom_ranges_ = false;
  Size size_;
  FocalLength focal_length_;
  Fixed smallest_scale_;
  std::vector<int> step_columns_;  // by table step, from the right; 0 to the width
  std::vector<Angle> column_angles_;
};

}  // namespace vecdoom::renderer
