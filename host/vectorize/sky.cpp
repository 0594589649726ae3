#include "vectorize/sky.hpp"

#include "base/vectorized.hpp"
#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {
namespace {

constexpr float kTexelsPerRadian = 1024 / (2 * std::numbers::pi_v<float>);

/// Padé's approximant, which is good to a hundredth of a pixel at any angle that a view can have.
float tangent(float radians) {
  const float square = radians * radians;
  return radians * (945 - square * (105 - square)) / (945 - square * (420 - 15 * square));
}

/// Texels count leftward from the one straight ahead, and down from the sky's top.
class SkyDrawer {
 public:
  SkyDrawer(const DrawContext& context, uint32_t plane_index, const Pattern& pattern)
      : context_(context),
        plane_index_(plane_index),
        pattern_(pattern),
        center_(context.perspective.center_x()),
        focal_(context.perspective.focal_x()),
        rows_per_texel_(static_cast<float>(context.visibility.size.height) / kDoomSize.height),
        top_(static_cast<float>(context.visibility.camera.horizon) -
             rows_per_texel_ * kDoomSize.height / 2) {
    const Box box = context.clipper.surface.bounds().grown(1);
    for (const ScreenPoint corner :
         {center_of({box.left, box.top}), center_of({box.right, box.bottom})}) {
      seen_.include({std::atan((center_ - corner.x) / focal_) * kTexelsPerRadian,
                     (corner.y - top_) / rows_per_texel_});
    }
  }

  void draw() const {
    const auto [low, high] = pattern_.bounds;
    const auto width = static_cast<float>(pattern_.art.size.width);
    const auto height = static_cast<float>(pattern_.art.size.height);
    const float ahead =
        static_cast<float>(context_.visibility.camera.angle.radians()) * kTexelsPerRadian;
    const auto first_column = static_cast<int>(std::ceil((ahead + seen_.low.u - high.u) / width));
    const auto first_row = static_cast<int>(std::ceil((seen_.low.v - high.v) / height));
    for (int row = first_row; row * height + low.v <= seen_.high.v; ++row) {
      for (int column = first_column; column * width - ahead + low.u <= seen_.high.u; ++column) {
        draw_tile({column * width - ahead, row * height});
      }
    }
  }

 private:
  void draw_tile(art::TexelPoint origin) const {
    const TexelBox seen{{seen_.low.u - origin.u, seen_.low.v - origin.v},
                        {seen_.high.u - origin.u, seen_.high.v - origin.v}};
    const float size = rows_per_texel_ * context_.detail;
    const float least_side = rank::kFaintest / size;
    pattern_.for_each_pack(
        {seen, least_side * least_side, least_side}, [&](const SegmentPack& pack) {
          for (int i = 0; i < SegmentPack::kSize; ++i) {
            const float merit = std::min(pack.gap[i], pack.length[i]) * size;
            if (merit < rank::kFaintest) continue;
            const StrokeColor& color = pack.colors[i];
            draw_piece({origin.u + pack.from_u[i], origin.v + pack.from_v[i]},
                       {origin.u + pack.to_u[i], origin.v + pack.to_v[i]},
                       {VectorKind::sky, color.color, plane_index_, peak::kSky * color.brightness,
                        std::min(merit, rank::kBestDecoration)});
          }
        });
  }

  void draw_piece(art::TexelPoint from, art::TexelPoint to, const LineStyle& style) const {
    Interval part;
    part.keep(from.u, to.u - from.u, seen_.low.u, seen_.high.u);
    if (part.empty()) return;
    const auto at = [&](float t) {
      return ScreenPoint{
          center_ - focal_ * tangent((from.u + (to.u - from.u) * t) / kTexelsPerRadian),
          top_ + (from.v + (to.v - from.v) * t) * rows_per_texel_};
    };
    context_.clipper.line(at(part.from), at(part.to), style);
  }

  const DrawContext& context_;
  uint32_t plane_index_;
  const Pattern& pattern_;
  float center_;
  float focal_;
  float rows_per_texel_;
  float top_;
  TexelBox seen_;
};

}  // namespace

VECDOOM_VECTORIZED void draw_sky(const DrawContext& context, uint32_t plane_index) {
  const Plane& plane = context.visibility.planes[plane_index];
  const Pattern* pattern = context.patterns.find(art::Use::sky, plane.shows);
  if (pattern == nullptr || pattern->strokes.empty() || plane.region.empty()) return;
  context.clipper.surface.assign(context.visibility, plane.region);
  if (!context.clipper.surface.bounds().empty()) SkyDrawer(context, plane_index, *pattern).draw();
  context.clipper.flush();
}

}  // namespace vecdoom::vectorize
