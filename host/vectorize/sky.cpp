#include "vectorize/sky.hpp"

#include "renderer/projection.hpp"
#include "vectorize/pack_projection.hpp"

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
        plane_(context.visibility.planes[plane_index]),
        pattern_(pattern),
        center_(context.perspective.center_x()),
        focal_(context.perspective.focal_x()),
        rows_per_texel_(static_cast<float>(context.visibility.size.height) / kDoomSize.height *
                        static_cast<float>(renderer::sky_zoom_of(context.visibility.camera.fov))),
        top_(static_cast<float>(context.visibility.camera.horizon) -
             rows_per_texel_ * (kDoomSize.height / 2.0F + plane_.y_offset.to_float())) {
    const Box box = context.clipper.surface.bounds().grown(1);
    for (const ScreenPoint corner :
         {center_of({box.left, box.top}), center_of({box.right, box.bottom})}) {
      seen_.include({std::atan((center_ - corner.x) / focal_) * kTexelsPerRadian,
                     (corner.y - top_) / rows_per_texel_});
    }
  }

  /// The strokes are projected as on the unrolled sky, and then bent to the view.
  void draw() const {
    const auto [low, high] = pattern_.strokes.bounds;
    const Size tile = pattern_.art.size;
    const float ahead =
        static_cast<float>(context_.visibility.camera.angle.radians()) * kTexelsPerRadian +
        plane_.x_offset.to_float();
    const float way = plane_.mirrored ? -1 : 1;
    const float scale = rows_per_texel_;
    const SurfaceView unrolled{{{-ahead * scale, top_, 1}, {way * scale, 0, 0}, {0, scale, 0}},
                               box_around({seen_.low.u * scale, top_ + seen_.low.v * scale},
                                          {seen_.high.u * scale, top_ + seen_.high.v * scale}),
                               scale * scale,
                               context_.detail};
    const auto [first, last] =
        std::minmax({way * (ahead + seen_.low.u), way * (ahead + seen_.high.u)});
    const Tiles tiles{tile, TileRange::meeting(first, last, low.u, high.u, tile.width),
                      TileRange::meeting(seen_.low.v, seen_.high.v, low.v, high.v, tile.height)};
    draw_packs(context_.clipper, pattern_.strokes, unrolled, tiles,
               {.kind = VectorKind::sky, .owner = plane_index_, .ordinary = {1.2F}},
               [this](DrawnLine& line, float /*brightness*/) { return bend(line); });
  }

 private:
  /// Returns whether any of the line is in view.
  bool bend(DrawnLine& line) const {
    const ScreenPoint from{line.from.x / rows_per_texel_, line.from.y};
    const ScreenPoint to{line.to.x / rows_per_texel_, line.to.y};
    Interval part;
    part.keep(from.x, to.x - from.x, seen_.low.u, seen_.high.u);
    if (part.empty()) return false;
    const auto bent = [&](ScreenPoint point) {
      return ScreenPoint{center_ - focal_ * tangent(point.x / kTexelsPerRadian), point.y};
    };
    line.from = bent(between(from, to, part.from));
    line.to = bent(between(from, to, part.to));
    return true;
  }

  const DrawContext& context_;
  uint32_t plane_index_;
  const Plane& plane_;
  const Pattern& pattern_;
  float center_;
  float focal_;
  float rows_per_texel_;
  float top_;
  TexelBox seen_;
};

}  // namespace

void draw_sky(const DrawContext& context, uint32_t plane_index) {
  const Plane& plane = context.visibility.planes[plane_index];
  const Pattern* pattern = context.patterns.find(art::Use::sky, plane.shows);
  if (pattern == nullptr || pattern->strokes.packs.empty() || plane.region.empty()) return;
  context.clipper.surface.assign(context.visibility, plane.region);
  if (!context.clipper.surface.bounds().empty()) SkyDrawer(context, plane_index, *pattern).draw();
}

}  // namespace vecdoom::vectorize
