#include "renderer/painter.hpp"

#include <cmath>
#include <unordered_map>
#include <utility>

#include "renderer/brush.hpp"
#include "renderer/flat_painting.hpp"
#include "renderer/lighting.hpp"
#include "renderer/projection.hpp"
#include "renderer/texture_columns.hpp"

namespace vecdoom::renderer {

class Painter::Canvas {
 public:
  Canvas(const wad::Resources& resources, Viewport viewport)
      : resources_(resources),
        viewport_(viewport),
        projection_(viewport),
        brush_(resources, viewport.size) {}

  const Brush& brush() const { return brush_; }

  void paint(const Visibility& visibility, int fuzz_position) {
    projection_.adapt_to(viewport_, visibility.camera.fov);
    brush_.clear(fuzz_position, visibility.camera.colormap_lump);
    const Rules rules{visibility.limit_removing, visibility.complevel};
    if (std::exchange(rules_, rules) != rules) textures_.clear();
    for (const Wall& wall : visibility.walls) {
      for (const Band* band : {&wall.upper, &wall.middle, &wall.lower}) {
        if (!band->region.empty()) paint_band(visibility, wall, *band);
      }
    }
    for (const Plane& plane : visibility.planes) {
      if (plane.flat == kSkyFlat) {
        paint_sky(visibility, plane);
      } else {
        paint_flat(visibility, plane, resources_.flat(plane.shows), projection_, brush_);
      }
    }
    for (const Layer& layer : visibility.layers) {
      if (layer.kind == Layer::Kind::grate) {
        paint_grate(visibility, layer);
      } else {
        paint_sprite(visibility, visibility.sprites[layer.index]);
      }
    }
  }

 private:
  const TextureColumns& texture(Name name) {
    return textures_.try_emplace(name, resources_.textures().get(name), rules_).first->second;
  }

  BlendTable* blend_table(Name lump) {
    return &blend_tables_.try_emplace(lump, resources_, lump).first->second;
  }

  /// Of a column that is `height` rows high. A post of a sprite or a grate has no height to wrap
  /// at.
  int period_of(int height = 2 * wad::Patch::kLargestSide) const {
    return rules_.limit_removing ? height : kVanillaTextureRows;
  }

  int texture_column(const Wall& wall, int x, const Camera& camera) const {
    const Angle ray = kQuarterTurn + camera.angle + projection_.angle_of(x) - wall.rounded.normal;
    const Fixed along = projection_.trigonometry().tangent_from_right(ray) * wall.rounded.distance;
    return (wall.rounded.column_at_normal - along).floor();
  }

  ColumnMapping wall_mapping(const Wall& wall, const Band& band, int x, const Camera& camera,
                             int period) const {
    const Fixed scale = wall.scale_at(x);
    const Lighting lighting(camera, wall.front.light, wall.rounded.contrast);
    return {.at_horizon = band.anchor - camera.z,
            .step = Fixed::wrap(UINT32_MAX / static_cast<uint32_t>(scale.raw)),
            .horizon = camera.horizon,
            .colormap = lighting.at_scale(projection_.to_doom_scale(scale)),
            .period = period};
  }

  void paint_band(const Visibility& visibility, const Wall& wall, const Band& band) {
    const TextureColumns& columns = texture(band.texture);
    for (int x = wall.x1; x <= wall.x2; ++x) {
      brush_.column(x, visibility.columns(band.region)[x - wall.x1],
                    columns.solid(texture_column(wall, x, visibility.camera)),
                    wall_mapping(wall, band, x, visibility.camera, period_of(columns.height())));
    }
  }

  void paint_grate(const Visibility& visibility, const Layer& layer) {
    const Wall& wall = visibility.walls[layer.index];
    const TextureColumns& columns = texture(wall.grate.texture);
    const int period = rules_.is_boom() ? columns.height() : period_of();
    for (int x = layer.x1; x <= layer.x2; ++x) {
      const Rows clip = visibility.columns(wall.grate.region)[x - wall.x1];
      ColumnMapping mapping = wall_mapping(wall, wall.grate, x, visibility.camera, period);
      if (wall.translucent) mapping.blend = blend_table(wall.blend_lump);
      for (const wad::Post& post : columns.posts(texture_column(wall, x, visibility.camera))) {
        brush_.post(x, clip, post, wall.scale_at(x), mapping);
      }
    }
  }

  /// Light never shades the sky. Invulnerability and goggles change it only from MBF on.
  void paint_sky(const Visibility& visibility, const Plane& plane) {
    constexpr int kSkyColumnShift = 22;  // 1,024 columns a turn
    const TextureColumns& columns = texture(plane.shows);
    const ColumnMapping mapping{
        .at_horizon = Fixed::from_int(kDoomSize.height / 2) + plane.y_offset,
        .step = projection_.to_doom_rows(Fixed::nearest(1 / sky_zoom_of(visibility.camera.fov))),
        .horizon = visibility.camera.horizon,
        .colormap = rules_.is_at_least(complevel::kMbf) ? visibility.camera.colormap : 0,
        .period = period_of(columns.height())};
    const Angle turn{static_cast<uint32_t>(plane.x_offset.raw)
                     << (kSkyColumnShift - Fixed::kFractionBits)};
    for (int x = plane.region.x1; x <= plane.region.x2; ++x) {
      const Angle ray = visibility.camera.angle + projection_.angle_of(x) + turn;
      const auto column = static_cast<int>(ray.raw >> kSkyColumnShift);
      brush_.column(x, visibility.columns(plane.region)[x - plane.region.x1],
                    columns.solid(plane.mirrored ? -1 - column : column), mapping);
    }
  }

  int sprite_colormap(const Sprite& sprite, const Camera& camera) const {
    const Lighting lighting(camera, sprite.light);
    if (sprite.bright) return lighting.full_bright();
    const bool in_hand = sprite.role == SpriteRole::weapon;
    return lighting.at_scale(in_hand ? Fixed{INT32_MAX}
                                     : projection_.to_doom_scale(sprite.y_scale));
  }

  void paint_sprite(const Visibility& visibility, const Sprite& sprite) {
    const wad::Patch* patch = resources_.sprites().patch(sprite.lump);
    if (patch == nullptr) return;
    const ColumnMapping mapping{.at_horizon = sprite.top,
                                .step = Fixed::from_int(1) / sprite.y_scale,
                                .horizon = sprite.horizon,
                                .colormap = sprite_colormap(sprite, visibility.camera),
                                .translation = sprite.translation,
                                .fuzz = sprite.shadow,
                                .period = period_of(),
                                .blend = sprite.translucent ? blend_table(Name()) : nullptr};
    const int width = patch->size().width;
    const Fixed step = Fixed::from_int(1) / sprite.x_scale;
    for (int x = sprite.clip.x1; x <= sprite.clip.x2; ++x) {
      int from_left = (step * (x - static_cast<int>(std::floor(sprite.left)))).floor();
      if (rules_.is_boom()) from_left = std::min(from_left, width - 1);
      if (from_left < 0 || from_left >= width) continue;
      const Rows clip = visibility.columns(sprite.clip)[x - sprite.clip.x1];
      patch->for_each_post(
          sprite.mirrored ? width - 1 - from_left : from_left,
          [&](const wad::Post& post) { brush_.post(x, clip, post, sprite.y_scale, mapping); });
    }
  }

  const wad::Resources& resources_;
  Viewport viewport_;
  Projection projection_;
  Brush brush_;
  Rules rules_;
  std::unordered_map<Name, TextureColumns> textures_;
  std::unordered_map<Name, BlendTable> blend_tables_;
};

Painter::Painter(const wad::Resources& resources, Viewport viewport)
    : canvas_(std::make_unique<Canvas>(resources, viewport)) {}

Painter::~Painter() = default;

const IndexedPicture& Painter::paint(const Visibility& visibility, int fuzz_position) {
  canvas_->paint(visibility, fuzz_position);
  return canvas_->brush().picture();
}

int Painter::fuzz_position() const {
  return canvas_->brush().fuzz_position();
}

}  // namespace vecdoom::renderer
