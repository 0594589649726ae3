#include "vectorize/sky.hpp"

#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {

void draw_sky(const DrawContext& context, uint32_t plane_index) {
  const Visibility& visibility = context.visibility;
  const Plane& plane = visibility.planes[plane_index];
  const Pattern* pattern = context.patterns.find(art::Use::sky, plane.shows);
  if (pattern == nullptr || pattern->strokes.empty() || plane.region.empty()) return;
  LineClipper& clipper = context.clipper;
  clipper.surface.assign(visibility, plane.region);
  const Box box = clipper.surface.bounds();
  if (box.empty()) return;

  constexpr float kTexelsPerRadian = 1024 / (2 * std::numbers::pi_v<float>);
  const float center = context.perspective.center_x();
  const float focal = context.perspective.focal_x();
  const float rows_per_texel = static_cast<float>(visibility.size.height) / kDoomSize.height;
  const float top =
      static_cast<float>(visibility.camera.horizon) - rows_per_texel * kDoomSize.height / 2;

  // Texels count leftward from the one straight ahead.
  const auto texel_at = [&](int x) { return std::atan((center - x) / focal) * kTexelsPerRadian; };
  const float rightmost = texel_at(box.right + 1);
  const float leftmost = texel_at(box.left - 1);
  const auto to_screen = [&](float u, float v) {
    return ScreenPoint{center - focal * std::tan(u / kTexelsPerRadian), top + v * rows_per_texel};
  };

  const auto width = static_cast<float>(pattern->art.size.width);
  const float ahead = static_cast<float>(visibility.camera.angle.radians()) * kTexelsPerRadian;
  const auto first =
      static_cast<int>(std::ceil((ahead + rightmost - pattern->bounds.high.u) / width));
  const auto last =
      static_cast<int>(std::floor((ahead + leftmost - pattern->bounds.low.u) / width));
  for (int tile = first; tile <= last; ++tile) {
    const float origin = static_cast<float>(tile) * width - ahead;
    for (const MeasuredStroke& measured : pattern->strokes) {
      const art::Stroke& stroke = *measured.stroke;
      const LineStyle line_style{
          VectorKind::sky, stroke.color, plane_index, peak::kSky * stroke.brightness,
          std::min(std::min(measured.gap, measured.length) * rows_per_texel * context.detail,
                   rank::kBestDecoration)};
      if (line_style.rank < rank::kFaintest) continue;
      for (size_t i = 1; i < stroke.points.size(); ++i) {
        const art::TexelPoint from = stroke.points[i - 1];
        const art::TexelPoint step{stroke.points[i].u - from.u, stroke.points[i].v - from.v};
        Interval part;
        part.keep(origin + from.u, step.u, rightmost, leftmost);
        part.keep(top + from.v * rows_per_texel, step.v * rows_per_texel, box.top - 1.0F,
                  box.bottom + 1.0F);
        if (part.empty()) continue;
        const auto at = [&](float t) {
          return to_screen(origin + from.u + step.u * t, from.v + step.v * t);
        };
        clipper.line(at(part.from), at(part.to), line_style);
      }
    }
  }
}

}  // namespace vecdoom::vectorize
