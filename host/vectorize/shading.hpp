#pragma once

#include <algorithm>
#include <optional>

#include "frame/palette.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::vectorize {

/// The most that each kind of line is lit. Monsters read above structure, and it above decoration.
namespace peak {
inline constexpr float kCreature = 1;
inline constexpr float kItem = 1;
inline constexpr float kStructure = 0.92F;
inline constexpr float kAccent = 1;
inline constexpr float kGrate = 0.92F;
inline constexpr float kWall = 0.86F;
inline constexpr float kFloor = 0.76F;
inline constexpr float kCeiling = 0.64F;
inline constexpr float kSky = 0.66F;
}  // namespace peak

/// From the sector's light, a gun's flash, and goggles or invulnerability. Unlike Doom's, it never
/// reaches black: a room with no lines could not be played.
inline float sector_brightness(const Camera& camera, int sector_light) {
  constexpr float kDarkest = 0.42F;
  if (camera.colormap != 0) return 1;
  const float level = static_cast<float>(sector_light + 32 * camera.extralight - 64) / (192 - 64);
  return kDarkest + (1 - kDarkest) * std::clamp(level, 0.0F, 1.0F);
}

inline float haze(float depth) {
  constexpr float kFarthest = 0.45F;
  constexpr float kHalfway = 700;
  return kFarthest + (1 - kFarthest) * kHalfway * kHalfway / (kHalfway * kHalfway + depth * depth);
}

inline std::optional<Hue> hue_of(Lock lock) {
  switch (lock) {
    case Lock::blue:
      return Hue::blue;
    case Lock::yellow:
      return Hue::yellow;
    case Lock::red:
      return Hue::red;
    case Lock::none:
      break;
  }
  return std::nullopt;
}

}  // namespace vecdoom::vectorize
