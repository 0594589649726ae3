#include "vectorize/perspective.hpp"

#include "assets/wad/resources.hpp"
#include "renderer/projection.hpp"

namespace vecdoom::vectorize {
namespace {

Gradient cross(Projected a, Projected b, double scale = 1) {
  const auto term = [&](double p, double q, double r, double s) {
    return static_cast<float>((p * q - r * s) * scale);
  };
  return {term(a.y, b.depth, a.depth, b.y), term(a.depth, b.x, a.x, b.depth),
          term(a.x, b.y, a.y, b.x)};
}

}  // namespace

TexelLookup::TexelLookup(const TexelPlane& plane) {
  const Gradient normal = cross(plane.per_u, plane.per_v);
  const double determinant = double{normal.per_x} * plane.origin.x +
                             double{normal.per_y} * plane.origin.y +
                             double{normal.at_origin} * plane.origin.depth;
  if (std::abs(determinant) < 1) return;
  nearness = cross(plane.per_u, plane.per_v, 1 / determinant);
  u_over_depth = cross(plane.per_v, plane.origin, 1 / determinant);
  v_over_depth = cross(plane.origin, plane.per_u, 1 / determinant);
  area = static_cast<float>(std::abs(determinant));
}

Perspective::Perspective(const Visibility& visibility)
    : camera_(visibility.camera),
      sine_(std::sin(camera_.angle.radians())),
      cosine_(std::cos(camera_.angle.radians())),
      focal_x_(renderer::FocalLength(visibility.viewport(), camera_.fov).x.to_double()),
      focal_y_(renderer::FocalLength(visibility.viewport(), camera_.fov).y.to_double()),
      // Doom gives a border to the first column at or right of it, which is rounding up.
      center_x_(visibility.size.width / 2.0 + 0.5) {}

Projected Perspective::project(double east, double north, double up) const {
  const double depth = east * cosine_ + north * sine_;
  const double right = east * sine_ - north * cosine_;
  return {static_cast<float>(center_x_ * depth + focal_x_ * right),
          static_cast<float>(camera_.horizon * depth - focal_y_ * up), static_cast<float>(depth)};
}

Projected Perspective::project(MapPoint point, Fixed height) const {
  return project(point.x.to_double() - camera_.position.x.to_double(),
                 point.y.to_double() - camera_.position.y.to_double(),
                 height.to_double() - camera_.z.to_double());
}

std::optional<WallColumn> Perspective::vertex_in(MapPoint vertex, int column) const {
  constexpr float kDoomsError = 1.5F;
  constexpr float kInside = 0.49F;
  const Projected seen = project(vertex, {});
  const auto center = static_cast<float>(column);
  if (seen.depth <= 0 || std::abs(seen.on_screen().x - center) > kDoomsError) return std::nullopt;
  return WallColumn{std::clamp(seen.on_screen().x, center - kInside, center + kInside),
                    focal_y() / seen.depth};
}

TexelPlane Perspective::wall(const Wall& wall, Fixed anchor) const {
  const double east = wall.end.x.to_double() - wall.start.x.to_double();
  const double north = wall.end.y.to_double() - wall.start.y.to_double();
  const double length = std::max(std::sqrt(east * east + north * north), 1e-6);
  const Projected per_u = project(east / length, north / length, 0);
  return {project(wall.start, anchor) - per_u * wall.x_offset.to_float(), per_u, project(0, 0, -1)};
}

TexelPlane Perspective::flat(const Plane& plane) const {
  const auto tile_corner = [](Fixed value) {
    return Fixed{value.raw & -(wad::kFlatSide * Fixed::kOne)};
  };
  const MapPoint corner{tile_corner(camera_.position.x), tile_corner(camera_.position.y)};
  const auto within_tile = [&](Fixed offset) { return (offset - tile_corner(offset)).to_float(); };
  const Projected per_u = project(1, 0, 0);
  const Projected per_v = project(0, -1, 0);
  return {project(corner, plane.height) - per_u * within_tile(plane.x_offset) -
              per_v * within_tile(plane.y_offset),
          per_u, per_v};
}

}  // namespace vecdoom::vectorize
