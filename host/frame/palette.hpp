#pragma once

#include <algorithm>
#include <cstdint>

#include "base/color.hpp"

namespace vecdoom {

/// The display's palette is black, then 17 rising levels of each of these 15 hues.
enum class Hue : uint8_t {
  white,
  steel,
  blue,
  cyan,
  green,
  olive,
  yellow,
  cream,
  tan,
  orange,
  brown,
  red,
  pink,
  violet,
  teal,
};

inline constexpr int kHueCount = 15;
inline constexpr int kLevelCount = 17;

/// Of a brightness from 0 to 1.
constexpr int level_of(float brightness) {
  return std::clamp(static_cast<int>(brightness * kLevelCount), 0, kLevelCount - 1);
}

/// The palette index of a hue at a brightness. It is never black.
constexpr uint8_t shade(Hue hue, float brightness) {
  return static_cast<uint8_t>(1 + static_cast<int>(hue) * kLevelCount + level_of(brightness));
}

/// The dimmest level of a hue. It must outlast a board's four bits a channel.
inline constexpr float kDimmestLevel = 0.1F;

/// The hue at full brightness.
Rgb color_of(Hue hue);

/// The hue that looks most like `color` once both are raised to full brightness.
Hue nearest_hue(Rgb color);

/// A wash over the whole picture: damage, a pickup, the radiation suit, invulnerability.
struct Tint {
  Rgb color;
  uint8_t strength = 0;  // 255 turns every hue into `color`

  friend constexpr bool operator==(Tint, Tint) = default;
};

/// `color` under a tint, at a brightness from 0 to 1.
Rgb lit(Rgb color, Tint tint, float brightness);

Palette display_palette(Tint tint = {});

}  // namespace vecdoom
