#include "renderer/projection.hpp"

#include <algorithm>

#include "base/preload.hpp"

namespace vecdoom::renderer {

namespace {

Angle from_radians(double radians) {
  return {static_cast<uint32_t>(
      static_cast<int64_t>(radians * (Angle::kStepsPerTurn / (2 * std::numbers::pi))))};
}

}  // namespace

double zoom_of(float fov) {
  return fov == Scene::kUsualFov ? 1 : 1 / std::tan(fov * std::numbers::pi / 360);
}

FocalLength::FocalLength(Viewport viewport, float fov) {
  const double zoom = zoom_of(fov);
  const Fixed usual_y = Fixed::wrap(int64_t{Fixed::kOne} * viewport.size.height *
                                    (kDoomSize.width / 2) / kDoomSize.height);
  x = Fixed::nearest(viewport.doom_width() / 2 * zoom);
  y = Fixed::nearest(usual_y.to_double() * zoom);
}

Projection::Projection(Viewport viewport, float fov)
    : viewport_(viewport),
      fov_(fov),
      zoom_(zoom_of(fov)),
      exact_(fov != Scene::kUsualFov || viewport.size.width > kDisplaySize.width ||
             viewport.doom_width() != viewport.size.width),
      size_(viewport.size),
      focal_length_(viewport, fov),
      smallest_scale_{static_cast<int32_t>(zoom_ * 256 * size_.height / kDoomSize.height)} {
  exact_ ? tabulate_exactly() : tabulate_as_doom_does();
}

void Projection::adapt_to(Viewport viewport, float fov) {
  if (viewport != viewport_ || fov != fov_) *this = Projection(viewport, fov);
}

void Projection::tabulate_exactly() {
  for (int x = 0; x < size_.width; ++x) {
    column_angles_.push_back(
        from_radians(std::atan((size_.width / 2.0 - x) / focal_length_.x.to_double())));
  }
}

void Projection::tabulate_as_doom_does() {
  constexpr Angle kHalfFieldOfView{kQuarterTurn.raw / 2};
  constexpr Fixed kFarOutOfView = Fixed::from_int(2);
  const Fixed center = this->center();
  const Fixed focal = center / trigonometry_->tangent_from_right(kQuarterTurn + kHalfFieldOfView);
  for (const Fixed tangent : trigonometry_->tangents) {
    const Fixed x = center - std::clamp(tangent, -kFarOutOfView, kFarOutOfView) * focal;
    step_columns_.push_back((x + Fixed{Fixed::kOne - 1}).floor());
  }

  // A column's angle is the rightmost direction that reaches it.
  for (int x = 0; x < size_.width; ++x) {
    const auto step = static_cast<uint32_t>(
        std::ranges::lower_bound(step_columns_, x, std::greater()) - step_columns_.begin());
    column_angles_.push_back(Angle{step << Trigonometry::kStepShift} - kQuarterTurn);
  }
  for (int& column : step_columns_) column = std::clamp(column, 0, size_.width);
}

void Projection::preload_tables() const {
  preload(trigonometry_->sines);
  preload(trigonometry_->arctangents);
  preload(step_columns_);
  preload(column_angles_);
}

Angle Projection::direction(MapPoint from, MapPoint to) const {
  if (exact_) {
    return from_radians(
        std::atan2(to.y.to_double() - from.y.to_double(), to.x.to_double() - from.x.to_double()));
  }
  return has_boom_ranges_ ? trigonometry_->direction_at_any_range(from, to)
                          : trigonometry_->direction_of(to - from);
}

Fixed Projection::largest_scale() const {
  return has_boom_ranges_
             ? Fixed::from_int(2048)
             : Fixed::wrap(int64_t{64} * Fixed::kOne * size_.height / kDoomSize.height);
}

Fixed Projection::sine(Angle angle) const {
  return exact_ ? Fixed::nearest(std::sin(angle.radians())) : trigonometry_->sine(angle);
}

int Projection::column_of(Angle angle) const {
  if (!exact_) return step_columns_[(angle + kQuarterTurn).raw >> Trigonometry::kStepShift];
  constexpr double kRounding = 1e-3;  // keeps the screen's own edges in their columns
  const double x = size_.width / 2.0 - std::tan(angle.radians()) * focal_length_.x.to_double();
  return std::clamp(static_cast<int>(std::ceil(x - kRounding)), 0, size_.width);
}

Fixed Projection::exact_wall_scale(int column, ViewPoint start, ViewPoint end) const {
  const double slope = (column - size_.width / 2.0) / focal_length_.x.to_double();
  const double nearness = (end.right - start.right - slope * (end.depth - start.depth)) /
                          (start.depth * end.right - end.depth * start.right);
  const double scale = focal_length_.y.to_double() * nearness;
  if (!(scale < largest_scale().to_double())) return largest_scale();
  return Fixed::nearest(std::max(scale, smallest_scale_.to_double()));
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
  const Fixed numerator = focal_length_.y * trigonometry_->cosine(ray - normal);
  const Fixed denominator = distance * trigonometry_->cosine(ray);
  if (denominator <= numerator >> Fixed::kFractionBits) return largest_scale();
  return std::clamp(numerator / denominator, smallest_scale_, largest_scale());
}

}  // namespace vecdoom::renderer
