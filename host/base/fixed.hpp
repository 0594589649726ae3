#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <limits>

namespace vecdoom {

/// A signed 16.16 number. Arithmetic wraps, as Doom's does, but without undefined behaviour.
struct Fixed {
  static constexpr int kFractionBits = 16;
  static constexpr int32_t kOne = 1 << kFractionBits;

  int32_t raw = 0;

  static constexpr Fixed wrap(int64_t bits) { return {static_cast<int32_t>(bits)}; }
  static constexpr Fixed from_int(int whole) { return wrap(int64_t{whole} * kOne); }
  static Fixed nearest(double value) { return wrap(std::llround(value * kOne)); }

  constexpr int floor() const { return raw >> kFractionBits; }
  constexpr double to_double() const { return static_cast<double>(raw) / kOne; }
  constexpr float to_float() const { return static_cast<float>(raw) / kOne; }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return wrap(int64_t{a.raw} + b.raw); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return wrap(int64_t{a.raw} - b.raw); }
  friend constexpr Fixed operator-(Fixed a) { return wrap(-int64_t{a.raw}); }
  friend constexpr Fixed operator*(Fixed a, int n) { return wrap(int64_t{a.raw} * n); }
  friend constexpr Fixed operator/(Fixed a, int n) { return wrap(int64_t{a.raw} / n); }
  friend constexpr Fixed operator>>(Fixed a, int bits) { return {a.raw >> bits}; }
  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return wrap((int64_t{a.raw} * b.raw) >> kFractionBits);
  }

  /// Saturates once the quotient reaches 2^14, and so for a zero divisor too.
  friend Fixed operator/(Fixed a, Fixed b) {
    using Limits = std::numeric_limits<int32_t>;
    if ((std::llabs(a.raw) >> 14) >= std::llabs(b.raw)) {
      return {(a.raw ^ b.raw) < 0 ? Limits::min() : Limits::max()};
    }
    return wrap(int64_t{a.raw} * kOne / b.raw);
  }

  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
};

constexpr Fixed abs(Fixed value) {
  return value.raw < 0 ? -value : value;
}

/// A point on the map, in map units.
struct MapPoint {
  Fixed x;
  Fixed y;

  friend constexpr bool operator==(MapPoint, MapPoint) = default;
  friend constexpr MapPoint operator-(MapPoint a, MapPoint b) { return {a.x - b.x, a.y - b.y}; }
};

}  // namespace vecdoom
