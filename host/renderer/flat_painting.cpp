#include "renderer/flat_painting.hpp"

#include "renderer/lighting.hpp"

namespace vecdoom::renderer {
namespace {

/// Where a span starts in a flat, and how far each pixel takes it. A flat's rows run south, so map
/// y is negated.
struct TexelWalk {
  MapPoint start;  // relative to the camera
  MapPoint step;
};

/// Doom starts from the direction of the span's first column.
TexelWalk walk_as_doom(Span span, Fixed depth, const Camera& camera, const Projection& projection) {
  const Trigonometry& trigonometry = projection.trigonometry();
  const Fixed focal = projection.focal_length().x;
  const Angle rightward = camera.angle - kQuarterTurn;
  const Angle off_center = projection.angle_of(span.x1);
  const Fixed reach = depth * (Fixed::from_int(1) / abs(trigonometry.cosine(off_center)));
  const Angle ray = camera.angle + off_center;
  return {{trigonometry.cosine(ray) * reach, -(trigonometry.sine(ray) * reach)},
          {depth * (trigonometry.cosine(rightward) / focal),
           depth * -(trigonometry.sine(rightward) / focal)}};
}

/// dsda-doom starts from the middle of the screen. It takes the depth from the middle of the row
/// but the step from its top edge, which stretches the rows near the horizon a little.
TexelWalk walk_as_boom(Span span, Fixed depth, Fixed height, const Camera& camera,
                       const Trigonometry& trigonometry) {
  const Fixed sine = trigonometry.sine(camera.angle);
  const Fixed cosine = trigonometry.cosine(camera.angle);
  const int64_t divisor = int64_t{Fixed::kOne} * std::max(std::abs(span.y - camera.horizon), 1);
  const MapPoint step{Fixed::wrap(int64_t{sine.raw} * height.raw / divisor),
                      Fixed::wrap(int64_t{cosine.raw} * height.raw / divisor)};
  const int from_center = span.x1 - kDoomSize.width / 2;
  return {{cosine * depth + step.x * from_center, step.y * from_center - sine * depth}, step};
}

}  // namespace

void paint_flat(const Visibility& visibility, const Plane& plane, wad::Bytes flat,
                const Projection& projection, Brush& brush) {
  const Camera& camera = visibility.camera;
  const Fixed height = abs(plane.height - camera.z);
  const Lighting lighting(camera, plane.light);
  // The stretch is kept only in the engine's own picture. At other sizes the raster is what lines
  // are held against, and those are in true perspective.
  const bool as_boom =
      visibility.complevel && visibility.size == kDoomSize && !projection.is_exact();

  for (const Span span : spans_of(visibility, plane.region)) {
    const Fixed from_horizon =
        abs(Fixed::from_int(span.y - camera.horizon) + Fixed{Fixed::kOne / 2});
    const Fixed depth = height * (projection.focal_length().y / from_horizon);
    const auto [start, step] =
        as_boom ? walk_as_boom(span, depth, height, camera, projection.trigonometry())
                : walk_as_doom(span, depth, camera, projection);
    const MapPoint texel{plane.x_offset + camera.position.x + start.x,
                         plane.y_offset - camera.position.y + start.y};
    if (as_boom) {
      brush.exact_span(span, flat, texel, step, lighting.at_depth(depth));
    } else {
      brush.span(span, flat, texel, step, lighting.at_depth(depth));
    }
  }
}

}  // namespace vecdoom::renderer
