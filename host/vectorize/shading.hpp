#pragma once

#include <algorithm>
#include <optional>

#include "frame/palette.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::vectorize {

/// The most that each kind of line is lit. Sprites read above structure, and it above decoration.
namespace peak {
inline constexpr float kStructure = 0.9F;
inline constexpr float kAccent = 0.95F;
inline constexpr float kUsable = 0.95F;
inline constexpr float kGrate = 0.86F;
inline constexpr float kWall = 0.76F;
inline constexpr float kFloor = 0.68F;
inline constexpr float kCeiling = 0.56F;
inline constexpr float kSky = 0.62F;
}  // namespace peak

/// From the sector's light, a gun's flash, and goggles or invulnerability. It is steepest between
/// the levels that maps flicker between. Unlike Doom's, it never reaches black: a room with no
/// lines could not be played.
inline float sector_brightness(const Camera& camera, int sector_light) {
  constexpr float kDarkest = 0.14F;
  constexpr float kDarkLevel = 40;
  constexpr float kBrightLevel = 216;
  if (camera.colormap != 0) return 1;
  const auto level = static_cast<float>(sector_light + 24 * camera.extralight);
  const float part = std::clamp((level - kDarkLevel) / (kBrightLevel - kDarkLevel), 0.0F, 1.0F);
  return kDarkest + (1 - kDarkest) * part * part * (3 - 2 * part);
}

/// Mixed with `part` of white.
inline Rgb paler(Rgb color, float part) {
  const auto mixed = [&](uint8_t channel) {
    return static_cast<uint8_t>(channel + (255 - channel) * part);
  };
  return {mixed(color.red), mixed(color.green), mixed(color.blue)};
}

inline constexpr float kHazeFarthest = 0.45F;
inline constexpr float kHazeHalfwaySquared = 700 * 700;

inline float haze(float depth) {
  return kHazeFarthest +
         (1 - kHazeFarthest) * kHazeHalfwaySquared / (kHazeHalfwaySquared + depth * depth);
}

inline std::optional<Rgb> key_color(Lock lock) {
  constexpr std::array kHues = {Hue::white, Hue::blue,  Hue::yellow,
                                Hue::red,   Hue::white, Hue::white};
  if (lock == Lock::none) return std::nullopt;
  return color_of(kHues[static_cast<size_t>(lock)]);
}

}  // namespace vecdoom::vectorize
