#pragma once

#include <array>

#include "base/angle.hpp"
#include "base/fixed.hpp"

namespace vecdoom::renderer {

/// Doom's tables, computed, and the functions that read them. Their rounding is part of the
/// picture.
class Trigonometry {
 public:
  static constexpr int kStepsPerTurn = 8192;
  static constexpr int kStepShift = 19;
  static constexpr int kSlopeSteps = 2048;

  /// The tables never change, so one copy serves every renderer.
  static const Trigonometry& tables();

  Fixed sine(Angle angle) const { return sines[angle.raw >> kStepShift]; }
  Fixed cosine(Angle angle) const { return sines[(angle.raw >> kStepShift) + kStepsPerTurn / 4]; }

  /// Of `angle` less a quarter turn.
  Fixed tangent_from_right(Angle angle) const {
    return tangents[(angle.raw >> kStepShift) % tangents.size()];
  }

  /// As in Doom, it goes wrong where the offset passes 8,192 units along both axes.
  Angle direction_of(MapPoint offset) const;

  /// The same for near points, and right however far apart they are, as in dsda-doom.
  Angle direction_at_any_range(MapPoint from, MapPoint to) const;

  Fixed length_of(MapPoint offset) const;

  std::array<Fixed, kStepsPerTurn * 5 / 4> sines;
  std::array<Fixed, kStepsPerTurn / 2> tangents;
  std::array<Angle, kSlopeSteps + 1> arctangents;

 private:
  Trigonometry();

  /// Of the bits in the numerator of the slope, only those in `numerator_mask` count.
  Angle look_up_direction(MapPoint offset, uint64_t numerator_mask) const;
};

}  // namespace vecdoom::renderer
