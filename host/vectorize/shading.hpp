#pragma once

#include <array>
#include <optional>

#include "frame/palette.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::vectorize {

/// The share of its brightness that a translucent sprite or grate keeps, as in Boom.
inline constexpr float kTranslucency = 0.66F;

/// Mixed with `part` of white.
inline Rgb paler(Rgb color, float part) {
  const auto mixed = [&](uint8_t channel) {
    return static_cast<uint8_t>(channel + (255 - channel) * part);
  };
  return {mixed(color.red), mixed(color.green), mixed(color.blue)};
}

/// Edges and outlines are as wide at any depth, so far ones crowd together. This dims them.
inline float haze(float depth, float farthest) {
  constexpr float kHalfwaySquared = 600 * 600;
  return farthest + (1 - farthest) * kHalfwaySquared / (kHalfwaySquared + depth * depth);
}

/// A door that opens to any key is white, and one that needs all of them violet.
inline std::optional<Rgb> key_color(Lock lock) {
  constexpr std::array kHues = {Hue::white, Hue::blue,  Hue::yellow,
                                Hue::red,   Hue::white, Hue::violet};
  if (lock == Lock::none) return std::nullopt;
  return color_of(kHues[static_cast<size_t>(lock)]);
}

}  // namespace vecdoom::vectorize
