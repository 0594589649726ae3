#include "renderer/sprite_projection.hpp"

#include <algorithm>
#include <cmath>

#include "renderer/fake_plane_clipping.hpp"

namespace vecdoom::renderer {
namespace {

/// Places the view's picture with its origin `across` units right of the screen's centre.
bool place(ProjectedSprite& projected, const wad::SpriteView& view, Fixed across,
           const Frame& frame) {
  const Projection& projection = frame.projection;
  Sprite& sprite = projected.sprite;
  const auto to_screen = [&](Fixed units) {
    return projection.center().raw +
           ((int64_t{units.raw} * sprite.x_scale.raw) >> Fixed::kFractionBits);
  };
  // For a thing, dsda-doom mirrors the origin with the picture, and rounds the right edge.
  const bool is_boom_thing = frame.level.rules().is_boom() && sprite.role != SpriteRole::weapon;
  const int width = view.patch->size().width;
  const int origin =
      is_boom_thing && view.mirrored ? width - view.patch->left() : view.patch->left();
  const Fixed left_edge = across - Fixed::from_int(origin);
  const int64_t left = to_screen(left_edge);
  const int64_t right =
      to_screen(left_edge + Fixed::from_int(width)) + (is_boom_thing ? Fixed::kOne / 2 : 0);

  sprite.lump = view.lump;
  sprite.mirrored = view.mirrored;
  sprite.left = static_cast<double>(left) / Fixed::kOne;
  projected.columns = {
      std::max(static_cast<int>(left >> Fixed::kFractionBits), 0),
      std::min(static_cast<int>(right >> Fixed::kFractionBits), projection.size().width) - 1};
  return projected.columns.x1 <= projected.columns.x2;
}

/// No thing so far from the line of sight can reach into the picture.
bool is_far_aside(Fixed across, Fixed depth, const Frame& frame) {
  constexpr int kMostAcrossPerDepth = 4;
  const double zoom = frame.projection.zoom();
  // Doom's product overflows, so that it loses things more than 8,192 units away.
  if (zoom == 1 && !frame.level.rules().is_boom()) return abs(across) > depth * kMostAcrossPerDepth;
  return std::abs(across.to_double()) * std::min(zoom, 1.0) >
         depth.to_double() * kMostAcrossPerDepth;
}

/// Each rotation is centred on its direction. `turn` is 0 for a thing that faces the camera.
const wad::SpriteView& facing(const wad::SpriteFrame& frame, Angle turn, Rules rules) {
  constexpr Angle kSixteenth{kQuarterTurn.raw / 4};
  if (!rules.is_boom() || frame.halfway_views[0].patch == nullptr) {
    return frame.views[(turn + kSixteenth).raw >> 29];
  }
  const uint32_t rotation = (turn.raw + kSixteenth.raw / 2) >> 28;
  const wad::SpriteView& halfway = frame.halfway_views[rotation / 2];
  return rotation % 2 == 1 && halfway.patch != nullptr ? halfway : frame.views[rotation / 2];
}

}  // namespace

Surroundings surroundings_in(const Frame& frame, uint32_t sector) {
  const wad::Sector& real = frame.level.map().sectors[sector];
  const Rules rules = frame.level.rules();
  if (!rules.is_boom()) return {real.floor, real.light};
  // After Boom itself, things are lit by the floor and the ceiling that are drawn.
  const DrawnSector drawn = frame.sectors.get(sector);
  const auto mean = static_cast<int16_t>((drawn.floor.light + drawn.ceiling.light) / 2);
  return {real.floor, rules.is_at_least(complevel::kLxDoom) ? mean : real.light, drawn.control};
}

std::optional<ProjectedSprite> project_thing(Frame& frame, const Thing& thing,
                                             const Surroundings& around) {
  constexpr Fixed kNearest = Fixed::from_int(4);
  const Camera& camera = frame.camera();
  const auto [cosine, sine] = frame.forward;
  const MapPoint offset = thing.position - camera.position;
  const Fixed depth = offset.x * cosine + offset.y * sine;
  const Fixed across = offset.x * sine - offset.y * cosine;
  if (depth < kNearest || is_far_aside(across, depth, frame)) return std::nullopt;

  const wad::SpriteFrame* pictures = frame.level.sprite_frame(thing.sprite, thing.frame);
  if (pictures == nullptr) return std::nullopt;
  const wad::SpriteView& view = facing(
      *pictures, frame.direction_to(thing.position) - thing.angle + kHalfTurn, frame.level.rules());
  frame.working_set.add(pictures->rotates);
  frame.working_set.add(view);
  frame.working_set.add(*view.patch);

  ProjectedSprite projected;
  projected.position = thing.position;
  projected.foot = thing.z.value_or(around.floor);
  projected.head = projected.foot + Fixed::from_int(view.patch->top());
  projected.sprite = {.role = pictures->rotates ? SpriteRole::creature : SpriteRole::item,
                      .x_scale = frame.projection.focal_length().x / depth,
                      .y_scale = frame.projection.focal_length().y / depth,
                      .top = projected.head - camera.z,
                      .horizon = camera.horizon,
                      .light = around.light,
                      .bright = thing.bright,
                      .shadow = thing.shadow,
                      .translation = thing.translation,
                      // The engine draws a thing in only one special way.
                      .translucent = thing.translucent && !thing.shadow && thing.translation == 0};
  if (!place(projected, view, across, frame)) return std::nullopt;
  if (around.control != nullptr) {
    projected.rows = rows_between_fake_planes(projected, *around.control, frame);
    if (projected.rows.empty()) return std::nullopt;
  }
  return projected;
}

std::optional<ProjectedSprite> project_weapon(Frame& frame, const WeaponSprite& weapon) {
  const wad::SpriteFrame* pictures = frame.level.sprite_frame(weapon.sprite, weapon.frame);
  if (pictures == nullptr) return std::nullopt;
  const wad::SpriteView& view = pictures->views[0];

  // The weapon is placed on Doom's own screen. Doom, unlike Boom, lifts it by half a row.
  const int lift = frame.level.rules().is_boom() ? 0 : 1;
  const MapPoint center{Fixed::from_int(kDoomSize.width) / 2,
                        Fixed::from_int(kDoomSize.height + lift) / 2};
  const Size size = frame.projection.size();
  ProjectedSprite projected;
  projected.sprite = {.role = SpriteRole::weapon,
                      .x_scale = frame.projection.doom_column_width(),
                      .y_scale = Fixed::from_int(size.height) / kDoomSize.height,
                      .top = center.y - weapon.y + Fixed::from_int(view.patch->top()),
                      .horizon = size.height / 2,
                      .light = frame.level.map().sectors[frame.viewer_sector].light,
                      .bright = weapon.bright,
                      .shadow = weapon.shadow};
  if (!place(projected, view, weapon.x - center.x, frame)) return std::nullopt;
  return projected;
}

}  // namespace vecdoom::renderer
