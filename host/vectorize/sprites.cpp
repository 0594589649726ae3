#include "vectorize/sprites.hpp"

#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {
namespace {

using Corner = Sprites::Corner;

class SpriteDrawer {
 public:
  SpriteDrawer(const DrawContext& context, uint32_t index, const Pattern& pattern)
      : context_(context),
        sprite_(context.visibility.sprites[index]),
        pattern_(pattern),
        scale_{sprite_.x_scale.to_float(), sprite_.y_scale.to_float()},
        unit_(context.visibility.viewport().unit()),
        size_(std::sqrt(scale_.x * scale_.y) * context.detail),
        origin_{static_cast<float>(sprite_.left) - 0.5F,
                static_cast<float>(sprite_.horizon) - sprite_.top.to_float() * scale_.y},
        line_style_{VectorKind::sprite, {}, index, brightness()} {
    if (sprite_.mirrored) {
      origin_.x += scale_.x * static_cast<float>(pattern.art.size.width);
      scale_.x = -scale_.x;
    }
  }

  Box box() const {
    const Size size = pattern_.art.size;
    const auto [from, to] = nearest_pixels(
        origin_, to_screen({static_cast<float>(size.width), static_cast<float>(size.height)}));
    return Box::around(from, to).grown(1);
  }

  void draw_outline(const art::Outline& outline, std::vector<Corner>& corners) const {
    constexpr float kFinestTexels = 0.55F;
    constexpr float kFinestPixels = 1.1F;
    const float tolerance = std::max(kFinestTexels, kFinestPixels / size_);
    corners.clear();
    for (const art::OutlinePoint& point : outline) {
      if (point.significance >= tolerance)
        corners.push_back({to_screen(point.at), worn(point.hue)});
    }
    if (corners.size() < 2) return;

    // Far sprites go first under the budget, and monsters after all others.
    const float merit = std::min(size_, 4.0F) * 100 + (sprite_.role == SpriteRole::item ? 0 : 500);
    // Red alone is too dark to set a monster off from a red wall, so it is left to the second line.
    const Hue red = sprite_.role == SpriteRole::creature ? Hue::pink : Hue::red;
    draw_loop(corners, rank::in_tier(rank::kOutline, merit), red);
    if (sprite_.role != SpriteRole::item && !sprite_.shadow && size_ > rank::kFaintest) {
      thicken(corners);
      draw_loop(corners, std::min(size_, rank::kBestDecoration), Hue::red);
    }
  }

  void draw_inside() const {
    // Fire outshines its outline, and a spectre is a faint veil over what lies behind it.
    const float inside =
        sprite_.shadow ? 0.35F : (sprite_.bright ? 1.2F : 0.9F * line_style_.brightness);
    const auto style_for = [&](StrokeColor color, float /*haze*/, float merit) {
      return LineStyle{line_style_.kind, color_of(worn(color.hue)), line_style_.owner,
                       color.brightness * (color.accent && !sprite_.shadow ? 1 : inside),
                       std::min(merit, rank::kBestDecoration)};
    };
    // A sprite is a single tile that faces the camera.
    const TexelPlane tile{{origin_.x, origin_.y, 1}, {scale_.x, 0, 0}, {0, scale_.y, 0}};
    // Scenery and corpses need more room for their detail than monsters, and so get less of it.
    const float favour = sprite_.role == SpriteRole::item && !sprite_.bright ? 0.6F : 1;
    const auto view =
        SurfaceView::within(context_.clipper.surface.bounds(),
                            favour * std::abs(scale_.x) * scale_.y, context_.detail, 1);
    for (const SegmentPack& pack : pattern_.packs) {
      if (pack.reach() * favour * size_ * size_ < rank::kFaintest * rank::kFaintest) break;
      draw_pack(context_.clipper, pack, tile, view, style_for);
    }
  }

  /// A margin of black around a sprite sets it off from lines of its own colour.
  void occlude() const {
    const bool is_creature = sprite_.role == SpriteRole::creature;
    const int halo = static_cast<int>(
        unit_ * (is_creature ? std::min(2 + 2.5F * size_, 5.0F) : std::min(1 + 2 * size_, 3.0F)));
    const auto& shape = pattern_.art.shape;
    const std::span<const Rows> clip = context_.visibility.columns(sprite_.clip);
    const int x1 = sprite_.clip.x1;
    const int x2 = sprite_.clip.x2;
    const int last_row = context_.visibility.size.height - 1;
    // The halo is wide enough to bridge the texel columns that this skips.
    const size_t stride =
        static_cast<size_t>(std::clamp(2 * unit_ / std::abs(scale_.x), 1.0F, 64.0F));
    for (size_t column = 0; column < shape.size(); column += stride) {
      const auto u = static_cast<float>(column);
      const auto next_u = static_cast<float>(std::min(column + stride, shape.size()));
      for (const art::OpaqueRun run : shape[column]) {
        const auto [from, to] = nearest_pixels(to_screen({u, static_cast<float>(run.top)}),
                                               to_screen({next_u, static_cast<float>(run.bottom)}));
        const Box opaque = Box::around(from, to);
        if (opaque.right < x1 || opaque.left > x2) break;
        const Rows open = clip[std::clamp((opaque.left + opaque.right) / 2, x1, x2) - x1];
        if (open.empty()) break;
        // One row more is spared, for the edge of whatever clips the sprite.
        Box box = opaque.grown(halo);
        box.top = std::max(box.top, open.top + int{open.top != 0});
        box.bottom = std::min(box.bottom, open.bottom - int{open.bottom != last_row});
        context_.clipper.occlusion.add(box);
      }
    }
  }

 private:
  float brightness() const {
    if (sprite_.shadow) return 0.7F;
    if (sprite_.bright || sprite_.role == SpriteRole::creature) return peak::kCreature;
    const float light = std::sqrt(sector_brightness(context_.visibility.camera, sprite_.light));
    if (sprite_.role == SpriteRole::weapon) return peak::kItem * light;
    return peak::kItem * light * haze(0.5F * context_.perspective.focal_y() / scale_.y);
  }

  /// Other players wear grey, brown or red where the sprite is green.
  Hue worn(Hue hue) const {
    constexpr std::array kUniforms = {Hue::green, Hue::steel, Hue::brown, Hue::red};
    if (sprite_.shadow) return Hue::violet;
    const bool green = hue == Hue::green || hue == Hue::olive;
    return green && sprite_.translation != 0 ? kUniforms[sprite_.translation % kUniforms.size()]
                                             : hue;
  }

  ScreenPoint to_screen(art::TexelPoint point) const {
    return {origin_.x + point.u * scale_.x, origin_.y + point.v * scale_.y};
  }

  void draw_loop(std::span<const Corner> corners, float merit, Hue for_red) const {
    LineStyle line_style = line_style_;
    line_style.rank = merit;
    for (size_t i = 0; i < corners.size(); ++i) {
      // A spectre is a broken line that crawls around its shape.
      if (sprite_.shadow && (i + static_cast<size_t>(context_.visibility.tic / 3)) % 3 == 0)
        continue;
      line_style.color = color_of(corners[i].hue == Hue::red ? for_red : corners[i].hue);
      context_.clipper.line(corners[i].at, corners[i + 1 < corners.size() ? i + 1 : 0].at,
                            line_style);
    }
  }

  /// Moves a loop sideways by a line's width.
  void thicken(std::span<Corner> corners) const {
    const ScreenPoint first = corners.front().at;
    ScreenPoint before = corners.back().at;
    for (size_t i = 0; i < corners.size(); ++i) {
      const ScreenPoint after = i + 1 < corners.size() ? corners[i + 1].at : first;
      const float length = std::max(steps_between(before, after) / unit_, 1.0F);
      const ScreenPoint at = corners[i].at;
      corners[i].at = {at.x - (after.y - before.y) / length, at.y + (after.x - before.x) / length};
      before = at;
    }
  }

  const DrawContext& context_;
  const Sprite& sprite_;
  const Pattern& pattern_;
  ScreenPoint scale_;
  float unit_;  // as in Viewport
  float size_;  // of a texel, in the units of ranks
  ScreenPoint origin_;
  LineStyle line_style_;
};

}  // namespace

void Sprites::draw(const DrawContext& context, uint32_t sprite_index) {
  const Sprite& sprite = context.visibility.sprites[sprite_index];
  const Pattern* pattern = context.patterns.find(art::Use::sprite, sprite.lump);
  if (pattern == nullptr || sprite.clip.empty() || sprite.x_scale.raw <= 0 ||
      sprite.y_scale.raw <= 0)
    return;
  const SpriteDrawer drawer(context, sprite_index, *pattern);
  context.clipper.surface.assign(context.visibility, sprite.clip);
  if (context.clipper.occlusion.hides_all(drawer.box().within(context.clipper.surface.bounds())))
    return;

  for (const art::Outline& outline : pattern->art.outlines) drawer.draw_outline(outline, corners_);
  drawer.draw_inside();
  if (!sprite.shadow) drawer.occlude();
}

}  // namespace vecdoom::vectorize
