#pragma once

#include <optional>
#include "assets/art/strokes.hpp"
#include "frame/visibility.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

/// A point or direction before the division by depth: it shows at (x / depth, y / depth).
struct Projected {
  float x = 0;
  float y = 0;
  float depth = 0;

  ScreenPoint on_screen() const {
    const float nearness = 1 / depth;
    return {x * nearness, y * nearness};
  }

  friend Projected operator+(Projected a, Projected b) {
    return {a.x + b.x, a.y + b.y, a.depth + b.depth};
  }
  friend Projected operator-(Projected a, Projected b) {
    return {a.x - b.x, a.y - b.y, a.depth - b.depth};
  }
  friend Projected operator*(Projected a, float n) { return {a.x * n, a.y * n, a.depth * n}; }
};

/// Pixels moved by one step along `direction` from a point at depth 1 that shows at `at`.
inline ScreenPoint velocity_at(ScreenPoint at, Projected direction) {
  return {direction.x - at.x * direction.depth, direction.y - at.y * direction.depth};
}

inline float speed_at(ScreenPoint at, Projected direction) {
  const auto [x, y] = velocity_at(at, direction);
  return std::sqrt(x * x + y * y);
}

struct TexelBox {
  art::TexelPoint low{INFINITY, INFINITY};
  art::TexelPoint high{-INFINITY, -INFINITY};

  void include(art::TexelPoint point) {
    low = {std::min(low.u, point.u), std::min(low.v, point.v)};
    high = {std::max(high.u, point.u), std::max(high.v, point.v)};
  }
  TexelBox within(const TexelBox& other) const {
    return {{std::max(low.u, other.low.u), std::max(low.v, other.low.v)},
            {std::min(high.u, other.high.u), std::min(high.v, other.high.v)}};
  }
  art::TexelPoint center() const { return {(low.u + high.u) / 2, (low.v + high.v) / 2}; }
};

/// Where a flat surface's texels lie, as seen from the camera.
struct TexelPlane {
  Projected origin;
  Projected per_u;
  Projected per_v;

  Projected along(art::TexelPoint direction) const {
    return per_u * direction.u + per_v * direction.v;
  }
  Projected at(art::TexelPoint point) const { return origin + along(point); }
};

/// The way back: what each point of the screen shows of a TexelPlane.
struct TexelLookup {
  explicit TexelLookup(const TexelPlane& plane);

  art::TexelPoint at(float x, float y) const {
    const float depth = 1 / nearness.at(x, y);
    return {u_over_depth.at(x, y) * depth, v_over_depth.at(x, y) * depth};
  }

  Gradient nearness;  // 1 / depth
  Gradient u_over_depth;
  Gradient v_over_depth;
  float area = 0;  // a texel covers area / depth^3 pixels; 0 if the plane is seen edge on
};

/// A place along a wall: a column, with its fraction, and the rows per map unit there.
struct WallColumn {
  float x = 0;
  float scale = 0;
};

/// The camera of a Visibility, in floating point, so that art moves smoothly.
class Perspective {
 public:
  Perspective() = default;
  explicit Perspective(const Visibility& visibility);

  float focal_x() const { return static_cast<float>(focal_x_); }
  float focal_y() const { return static_cast<float>(focal_y_); }
  float center_x() const { return static_cast<float>(center_x_); }

  /// The row at which a height shows, where one map unit is `scale` rows.
  float row_of(Fixed height, float scale) const {
    return static_cast<float>(camera_.horizon) - (height - camera_.z).to_float() * scale;
  }

  /// Where a wall's end shows, if it is what makes the border at `column`.
  std::optional<WallColumn> vertex_in(MapPoint vertex, int column) const;

  TexelPlane wall(const Wall& wall, Fixed anchor) const;

  /// The origin is a corner of a tile near the camera, which keeps texel coordinates small.
  TexelPlane flat(const Plane& plane) const;

  /// Of an offset in the world: east, north and up.
  Projected project(double east, double north, double up) const;
  Projected project(MapPoint point, Fixed height) const;

 private:
  Camera camera_;
  double sine_ = 0;
  double cosine_ = 1;
  double focal_x_ = 1;
  double focal_y_ = 1;
  double center_x_ = 0;
};

}  // namespace vecdoom::vectorize
