#include "vectorize/sprite_style.hpp"

#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {
namespace {

// The engine fixes which sprite each thing has, so these names hold for every WAD.
constexpr std::string_view kPickups =
    "STIM MEDI BON1 BON2 SOUL MEGA PSTR ARM1 ARM2 PINV PINS SUIT PMAP PVIS CLIP AMMO SHEL SBOX "
    "ROCK BROK CELL CELP BPAK CSAW SHOT SGN2 MGUN LAUN PLAS BFUG BKEY RKEY YKEY BSKU RSKU YSKU "
    "BAR1";
constexpr std::string_view kFires =
    "BAL1 BAL2 BAL7 MISL MANF FATB FBXP APLS APBX PLSS PLSE BFS1 BFE1 BFE2 BEXP FIRE TFOG IFOG "
    "PUFF BOSF PISF SHTF CHGF MISF PLSF BFGF SHT2";

bool is_among(std::string_view sprites, Name lump) {
  constexpr size_t kLetters = 4;
  const std::string_view sprite = lump.view().substr(0, kLetters);
  if (sprite.size() < kLetters) return false;
  for (size_t at = 0; at < sprites.size(); at += kLetters + 1) {
    if (std::equal(&sprites[at], &sprites[at] + kLetters, sprite.begin())) return true;
  }
  return false;
}

/// As film shows an overexposed flame: orange turns yellow on its way to white, and blue cyan.
Rgb hotter(Rgb color, float heat) {
  const auto raised = [&](uint8_t channel) {
    return static_cast<uint8_t>(std::min(channel + heat * (0.6F * channel + 30), 255.0F));
  };
  return {raised(color.red), raised(color.green), raised(color.blue)};
}

}  // namespace

SpriteClass class_of(const Sprite& sprite) {
  if (sprite.bright && is_among(kFires, sprite.lump)) return SpriteClass::fire;
  if (sprite.role == SpriteRole::weapon) return SpriteClass::weapon;
  if (sprite.role == SpriteRole::creature) return SpriteClass::monster;
  return is_among(kPickups, sprite.lump) ? SpriteClass::pickup : SpriteClass::scenery;
}

SpriteStyle::SpriteStyle(const Sprite& sprite, uint32_t owner, const Camera& camera, float size,
                         float depth)
    : sprite_(sprite),
      owner_(owner),
      kind_(class_of(sprite)),
      is_recoloured_(kind_ == SpriteClass::fire || sprite.shadow || sprite.translation != 0) {
  if (sprite.role == SpriteRole::weapon) depth = SectorLight::kNearest;
  const float light = sprite.bright ? 1 : SectorLight(camera, sprite.light).at(depth);
  // From afar the outline is all there is. Near, it gives way, lest it flatten the form within.
  const float boldness = std::clamp(1.15F - 0.2F * size, 0.8F, 1.0F);
  switch (kind_) {
    case SpriteClass::scenery:
      favour_ = 0.45F;
      inside_ = std::lerp(0.2F, 0.95F, light) * haze(depth / 2, 0.45F);
      outline_ = 0.9F * boldness * inside_;
      break;
    case SpriteClass::pickup:
      favour_ = 1.3F;
      inside_ = std::lerp(0.6F, 1.05F, light) * haze(depth / 2, 0.55F);
      outline_ = boldness * inside_;
      break;
    case SpriteClass::monster:
      favour_ = 0.8F;
      inside_ = std::lerp(0.75F, 1.1F, light);
      outline_ = boldness * std::lerp(0.85F, 1.0F, light);
      break;
    case SpriteClass::fire:
      favour_ = sprite.role == SpriteRole::weapon ? 1.2F : 2.4F;
      glow_ = 0.4F;
      break;
    case SpriteClass::weapon:
      favour_ = 0.75F;
      inside_ = std::lerp(0.25F, 0.95F, light);
      outline_ = 0.8F * inside_;
      break;
  }
  if (sprite.shadow) {  // a faint veil over what lies behind it
    favour_ = 0.5F;
    inside_ = 0.35F;
    outline_ = 0.7F;
  }
  // Boom makes fireballs translucent, and they must still be the brightest thing in a room.
  if (sprite.translucent && kind_ != SpriteClass::fire) {
    inside_ *= kTranslucency;
    outline_ *= kTranslucency;
  }
}

std::array<float, SpriteStyle::kFormCount> SpriteStyle::ranks_of_forms(float height) const {
  // In the tier of structure, a form is worth as much as an edge of that many pixels.
  const auto as_edge = [](float length) { return rank::in_tier(rank::kStructure, length); };
  const auto early = [&](float merit) { return rank::in_tier(rank::kOutline, merit + height / 4); };
  switch (kind_) {
    case SpriteClass::scenery:
      return {early(0), as_edge(height / 16), as_edge(height / 3)};
    case SpriteClass::pickup:
      return {early(300), as_edge(6 + height / 4), as_edge(20 + 1.5F * height)};
    case SpriteClass::monster:
      return {early(700), as_edge(10 + height / 2), as_edge(60 + 3 * height)};
    case SpriteClass::fire:
      if (sprite_.role == SpriteRole::weapon) break;
      return {early(600), as_edge(10 + height / 4), as_edge(100 + 3 * height)};
    case SpriteClass::weapon:
      break;
  }
  return {early(700), as_edge(50), as_edge(200)};
}

LineStyle SpriteStyle::outline(Rgb color, float rank, float least_cutoff) const {
  if (is_recoloured_) color = recoloured(color, 0);
  // A red or blue line alone is too dark to set a monster off from a wall of its colour.
  if (kind_ == SpriteClass::monster) color = paler(color, 0.2F);
  return {VectorKind::sprite, color, owner_, outline_, rank, least_cutoff};
}

StrokeStyle SpriteStyle::inside() const {
  const StrokeStyle::Light ordinary{inside_, glow_};
  return {.kind = VectorKind::sprite,
          .owner = owner_,
          .ordinary = ordinary,
          .accent = sprite_.shadow ? ordinary : StrokeStyle::Light{.gain = 0, .glow = 1},
          .is_favoured = true};
}

Rgb SpriteStyle::recoloured(Rgb color, float brightness) const {
  if (sprite_.shadow) return color_of(Hue::violet);
  if (kind_ == SpriteClass::fire) return hotter(color, brightness * brightness);
  // Other players wear grey, brown or red where the sprite is green.
  constexpr std::array kUniforms = {Hue::green, Hue::steel, Hue::brown, Hue::red};
  const bool is_green = color.green > std::max(color.red, color.blue) + 24;
  return is_green ? color_of(kUniforms[sprite_.translation % kUniforms.size()]) : color;
}

}  // namespace vecdoom::vectorize
