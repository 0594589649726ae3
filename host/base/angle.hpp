#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <numbers>

namespace vecdoom {

/// A direction in 2^-32 of a turn, anticlockwise from east. Arithmetic wraps around the circle.
struct Angle {
  static constexpr double kStepsPerTurn = 4294967296.0;

  uint32_t raw = 0;

  /// Takes any finite number of degrees.
  static Angle from_degrees(double degrees) {
    return {static_cast<uint32_t>(std::llround(std::fmod(degrees, 360) / 360 * kStepsPerTurn))};
  }

  constexpr double degrees() const { return raw * (360 / kStepsPerTurn); }
  constexpr double radians() const { return raw * (2 * std::numbers::pi / kStepsPerTurn); }

  friend constexpr auto operator<=>(Angle, Angle) = default;
  friend constexpr Angle operator+(Angle a, Angle b) { return {a.raw + b.raw}; }
  friend constexpr Angle operator-(Angle a, Angle b) { return {a.raw - b.raw}; }
  friend constexpr Angle operator-(Angle a) { return {0U - a.raw}; }
};

inline constexpr Angle kQuarterTurn{0x40000000};
inline constexpr Angle kHalfTurn{0x80000000};

}  // namespace vecdoom
