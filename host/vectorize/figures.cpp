#include "vectorize/figures.hpp"

#include "vectorize/shading.hpp"
#include "vectorize/tiling.hpp"

namespace vecdoom::vectorize {
namespace {

using Corner = Figures::Corner;

class Figure {
 public:
  Figure(const Easel& easel, uint32_t index, const Pattern& pattern)
      : easel_(easel),
        sprite_(easel.visibility.sprites[index]),
        pattern_(pattern),
        scale_{sprite_.x_scale.to_float(), sprite_.y_scale.to_float()},
        size_(std::sqrt(scale_.x * scale_.y)),
        origin_{static_cast<float>(sprite_.left) - 0.5F,
                static_cast<float>(sprite_.horizon) - sprite_.top.to_float() * scale_.y},
        ink_{VectorKind::sprite, Hue::white, index, brightness()} {
    if (sprite_.mirrored) {
      origin_.x += scale_.x * static_cast<float>(pattern.drawing.size.width);
      scale_.x = -scale_.x;
    }
  }

  void draw_outline(const art::Outline& outline, std::vector<Corner>& corners) const {
    constexpr float kFinestTexels = 0.55F;
    constexpr float kFinestPixels = 0.9F;
    const float tolerance = std::max(kFinestTexels, kFinestPixels / size_);
    corners.clear();
    for (const art::OutlinePoint& point : outline) {
      if (point.significance >= tolerance)
        corners.push_back({to_screen(point.at), worn(point.hue)});
    }
    if (corners.size() < 2) return;

    // Far figures go first under the budget, and monsters after all others.
    const float merit = std::min(size_, 4.0F) * 100 + (sprite_.role == SpriteRole::item ? 0 : 500);
    draw_loop(corners, rank::in_tier(rank::kOutline, merit), 1);
    if (sprite_.role == SpriteRole::creature && !sprite_.shadow && size_ > rank::kFaintest) {
      thicken(corners);
      draw_loop(corners, std::min(size_, rank::kBestDecoration), 0.9F);
    }
  }

  void draw_inside() const {
    constexpr float kInside = 0.75F;
    for (const Mark& mark : pattern_.marks) {
      if (mark.reach() * size_ * size_ < rank::kFaintest * rank::kFaintest) break;
      const art::Stroke& stroke = *mark.stroke;
      Ink ink = ink_;
      ink.rank = std::min(std::min(mark.gap, mark.length) * size_, rank::kBestDecoration);
      if (ink.rank < rank::kFaintest) continue;
      ink.hue = worn(stroke.hue);
      ink.brightness = stroke.brightness * (stroke.accent ? 1 : kInside * ink_.brightness);
      draw_polyline(
          easel_.pen, stroke.points, [&](art::TexelPoint at) { return to_screen(at); }, ink);
    }
  }

  /// A margin of black around a figure sets it off from lines of its own colour.
  void cover() const {
    const int halo = std::clamp(static_cast<int>(1 + 2 * size_), 1,
                                sprite_.role == SpriteRole::creature ? 4 : 2);
    const auto& shape = pattern_.drawing.shape;
    const std::span<const Rows> clip = easel_.visibility.columns(sprite_.clip);
    // The halo is wide enough to bridge the texel columns that this skips.
    const size_t stride = static_cast<size_t>(std::clamp(2 / std::abs(scale_.x), 1.0F, 64.0F));
    for (size_t column = 0; column < shape.size(); column += stride) {
      const int x = nearest_pixel(to_screen({static_cast<float>(column), 0}).x);
      const int next = nearest_pixel(
          to_screen({static_cast<float>(std::min(column + stride, shape.size())), 0}).x);
      const auto [left, right] = std::minmax(x, next);
      if (right < sprite_.clip.x1 || left > sprite_.clip.x2) continue;
      const Rows open =
          clip[std::clamp((left + right) / 2, sprite_.clip.x1, sprite_.clip.x2) - sprite_.clip.x1];
      if (open.empty()) continue;
      for (const art::OpaqueRun run : shape[column]) {
        Box box = Box{left, row_of(run.top), right, row_of(run.bottom)}.grown(halo);
        // One row more is spared, for the edge of whatever clips the sprite.
        box.top = std::max(box.top, open.top == 0 ? 0 : open.top + 1);
        box.bottom = std::min(
            box.bottom, open.bottom + (open.bottom == easel_.visibility.size.height - 1 ? 0 : -1));
        easel_.pen.cover.add(box);
      }
    }
  }

 private:
  float brightness() const {
    if (sprite_.shadow) return 0.55F;
    if (sprite_.bright || sprite_.role == SpriteRole::creature) return peak::kCreature;
    const float light = std::sqrt(room_light(easel_.visibility.camera, sprite_.light));
    if (sprite_.role == SpriteRole::weapon) return peak::kItem * light;
    return peak::kItem * light * haze(0.5F * easel_.perspective.focal_y() / scale_.y);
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
  int row_of(int v) const { return nearest_pixel(origin_.y + static_cast<float>(v) * scale_.y); }

  void draw_loop(std::span<const Corner> corners, float merit, float strength) const {
    Ink ink = ink_;
    ink.rank = merit;
    ink.brightness *= strength;
    for (size_t i = 0; i < corners.size(); ++i) {
      // A spectre is a broken line that crawls around its shape.
      if (sprite_.shadow && (i + static_cast<size_t>(easel_.visibility.tic / 3)) % 3 == 0) continue;
      ink.hue = corners[i].hue;
      easel_.pen.line(corners[i].at, corners[i + 1 < corners.size() ? i + 1 : 0].at, ink);
    }
  }

  /// Moves a loop one pixel sideways. Beside red, the second line is pale: red alone is too dark
  /// to stand out from a red wall.
  static void thicken(std::span<Corner> corners) {
    const ScreenPoint first = corners.front().at;
    ScreenPoint before = corners.back().at;
    for (size_t i = 0; i < corners.size(); ++i) {
      const ScreenPoint after = i + 1 < corners.size() ? corners[i + 1].at : first;
      const float length = std::max(steps_between(before, after), 1.0F);
      const ScreenPoint at = corners[i].at;
      corners[i].at = {at.x - (after.y - before.y) / length, at.y + (after.x - before.x) / length};
      if (corners[i].hue == Hue::red) corners[i].hue = Hue::cream;
      before = at;
    }
  }

  const Easel& easel_;
  const Sprite& sprite_;
  const Pattern& pattern_;
  ScreenPoint scale_;
  float size_;  // pixels per texel
  ScreenPoint origin_;
  Ink ink_;
};

}  // namespace

void Figures::draw(const Easel& easel, uint32_t sprite_index) {
  const Sprite& sprite = easel.visibility.sprites[sprite_index];
  const Pattern* pattern = easel.patterns.find(art::Use::sprite, sprite.lump);
  if (pattern == nullptr || sprite.clip.empty() || sprite.x_scale.raw <= 0 ||
      sprite.y_scale.raw <= 0)
    return;
  easel.pen.territory.assign(easel.visibility, sprite.clip);

  const Figure figure(easel, sprite_index, *pattern);
  for (const art::Outline& outline : pattern->drawing.outlines)
    figure.draw_outline(outline, corners_);
  if (sprite.shadow) return;
  figure.draw_inside();
  figure.cover();
}

}  // namespace vecdoom::vectorize
