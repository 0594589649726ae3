#pragma once

#include <array>

#include "frame/drawing.hpp"
#include "frame/visibility.hpp"
#include "vectorize/stroke_style.hpp"

namespace vecdoom::vectorize {

/// What a sprite is to the player, which decides its light and how long it outlasts a budget.
enum class SpriteClass : uint8_t { scenery, pickup, monster, fire, weapon };

SpriteClass class_of(const Sprite& sprite);

/// The colours, brightness and ranks of one sprite's lines.
class SpriteStyle {
 public:
  /// The forms of an outline: whole, coarse, and a few corners. Each stands in for the one before.
  static constexpr size_t kFormCount = 3;

  /// `size` is that of a texel, in the units of ranks.
  SpriteStyle(const Sprite& sprite, uint32_t owner, const Camera& camera, float size, float depth);

  SpriteClass kind() const { return kind_; }

  /// Multiplies the area on which the detail of the inside is judged.
  float favour() const { return favour_; }

  /// For an outline `height` pixels tall.
  std::array<float, kFormCount> ranks_of_forms(float height) const;

  LineStyle outline(Rgb color, float rank, float least_cutoff) const;

  StrokeStyle inside() const;

  /// Whether lines are to have recoloured() in place of the art's own colours.
  bool is_recoloured() const { return is_recoloured_; }
  Rgb recoloured(Rgb color, float brightness) const;

 private:
  const Sprite& sprite_;
  uint32_t owner_;
  SpriteClass kind_;
  bool is_recoloured_;
  float favour_ = 1;
  float outline_ = 1;  // brightness
  float inside_ = 1;   // multiplies a stroke's brightness
  float glow_ = 0;     // is added to that
};

}  // namespace vecdoom::vectorize
