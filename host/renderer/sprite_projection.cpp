#include "renderer/sprite_projection.hpp"

#include <algorithm>

namespace vecdoom::renderer {
namespace {

/// Places the view's picture with its origin `across` units right of the screen's centre.
bool place(ProjectedSprite& projected, const wad::SpriteView& view, Fixed across,
           const Projection& projection) {
  Sprite& sprite = projected.sprite;
  const auto to_screen = [&](Fixed units) {
    return projection.center().raw +
           ((int64_t{units.raw} * sprite.x_scale.raw) >> Fixed::kFractionBits);
  };
  const Fixed left_edge = across - Fixed::from_int(view.patch->left());
  const int64_t left = to_screen(left_edge);
  const int64_t right = to_screen(left_edge + Fixed::from_int(view.patch->size().width));

  sprite.lump = view.lump;
  sprite.mirrored = view.mirrored;
  sprite.left = static_cast<double>(left) / Fixed::kOne;
  projected.columns = {
      std::max(static_cast<int>(left >> Fixed::kFractionBits), 0),
      std::min(static_cast<int>(right >> Fixed::kFractionBits), projection.size().width) - 1};
  return projected.columns.x1 <= projected.columns.x2;
}

/// Each of the eight rotations is centred on its direction; the first faces the camera.
const wad::SpriteView& facing(const wad::SpriteFrame& frame, Angle to_thing, Angle heading) {
  constexpr Angle kHalfRotation{kQuarterTurn.raw / 4};
  return frame.views[(to_thing - heading + kHalfTurn + kHalfRotation).raw >> 29];
}

}  // namespace

std::optional<ProjectedSprite> project_thing(Frame& frame, const Thing& thing,
                                             const wad::Sector& sector) {
  constexpr Fixed kNearest = Fixed::from_int(4);
  const Camera& camera = frame.camera();
  const Fixed sine = frame.projection.sine(camera.angle);
  const Fixed cosine = frame.projection.cosine(camera.angle);
  const MapPoint offset = thing.position - camera.position;
  const Fixed depth = offset.x * cosine + offset.y * sine;
  const Fixed across = offset.x * sine - offset.y * cosine;
  if (depth < kNearest || abs(across) > depth * 4) return std::nullopt;

  const wad::SpriteFrame* pictures = frame.level.sprite_frame(thing.sprite, thing.frame);
  if (pictures == nullptr) return std::nullopt;
  const wad::SpriteView& view = facing(*pictures, frame.direction_to(thing.position), thing.angle);
  frame.working_set.add(pictures->rotates);
  frame.working_set.add(view);
  frame.working_set.add(*view.patch);

  ProjectedSprite projected;
  projected.position = thing.position;
  projected.foot = thing.z.value_or(sector.floor);
  projected.head = projected.foot + Fixed::from_int(view.patch->top());
  projected.sprite = {.role = pictures->rotates ? SpriteRole::creature : SpriteRole::item,
                      .x_scale = frame.projection.focal_length().x / depth,
                      .y_scale = frame.projection.focal_length().y / depth,
                      .top = projected.head - camera.z,
                      .horizon = camera.horizon,
                      .light = sector.light,
                      .bright = thing.bright,
                      .shadow = thing.shadow,
                      .translation = thing.translation};
  if (!place(projected, view, across, frame.projection)) return std::nullopt;
  return projected;
}

std::optional<ProjectedSprite> project_weapon(Frame& frame, const WeaponSprite& weapon,
                                              const wad::Sector& sector) {
  const wad::SpriteFrame* pictures = frame.level.sprite_frame(weapon.sprite, weapon.frame);
  if (pictures == nullptr) return std::nullopt;
  const wad::SpriteView& view = pictures->views[0];

  // The weapon is placed on Doom's own screen, half a row above its centre.
  constexpr MapPoint kCenter{Fixed::from_int(kDoomSize.width) / 2,
                             Fixed::from_int(kDoomSize.height + 1) / 2};
  const Size size = frame.projection.size();
  ProjectedSprite projected;
  projected.sprite = {.role = SpriteRole::weapon,
                      .x_scale = frame.projection.focal_length().x / (kDoomSize.width / 2),
                      .y_scale = Fixed::from_int(size.height) / kDoomSize.height,
                      .top = kCenter.y - weapon.y + Fixed::from_int(view.patch->top()),
                      .horizon = size.height / 2,
                      .light = sector.light,
                      .bright = weapon.bright,
                      .shadow = weapon.shadow};
  if (!place(projected, view, weapon.x - kCenter.x, frame.projection)) return std::nullopt;
  return projected;
}

}  // namespace vecdoom::renderer
