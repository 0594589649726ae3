#include "renderer/trigonometry.hpp"

#include <algorithm>

namespace vecdoom::renderer {

Trigonometry::Trigonometry() {
  // The tables were made with this pi, and with floats just where they stand below.
  constexpr double kPi = 3.141592657;
  const auto radians = [](int step) -> double {
    return static_cast<float>((step + 0.5) * kPi * 2 / kStepsPerTurn);
  };
  for (int i = 0; i < std::ssize(sines); ++i) {
    sines[i].raw = static_cast<int32_t>(Fixed::kOne * std::sin(radians(i)));
  }
  for (int i = 0; i < std::ssize(tangents); ++i) {
    const double tangent = std::tan(radians(i - kStepsPerTurn / 4));
    tangents[i].raw = static_cast<int32_t>(static_cast<float>(Fixed::kOne * tangent));
  }
  for (int i = 0; i < std::ssize(arctangents); ++i) {
    const auto turns = static_cast<float>(std::atan(double(i) / kSlopeSteps) / (2 * kPi));
    arctangents[i].raw = static_cast<uint32_t>(Angle::kStepsPerTurn * turns);
  }
}

const Trigonometry& Trigonometry::tables() {
  static const Trigonometry instance;
  return instance;
}

Angle Trigonometry::direction_of(MapPoint offset) const {
  if (offset == MapPoint{}) return {};
  const Fixed across = abs(offset.x);
  const Fixed up = abs(offset.y);
  const bool shallow = across > up;

  // The shifted numerator wraps beyond 8,192 units, and Doom draws what follows from that.
  const auto shorter = static_cast<uint32_t>((shallow ? up : across).raw);
  const auto longer = static_cast<uint32_t>((shallow ? across : up).raw);
  const uint32_t slope = longer < 512 ? kSlopeSteps : (shorter << 3) / (longer >> 8);
  const Angle from_axis = arctangents[std::min<uint32_t>(slope, kSlopeSteps)];

  const bool west = offset.x.raw < 0;
  const bool south = offset.y.raw < 0;
  const Angle axis =
      shallow ? (west ? kHalfTurn : Angle{}) : (south ? -kQuarterTurn : kQuarterTurn);
  if ((west == south) == shallow) return axis + from_axis;
  // Octants that count backward start one step short of their axis, except the last.
  return axis - from_axis - Angle{axis.raw == 0 ? 0U : 1U};
}

Fixed Trigonometry::length_of(MapPoint offset) const {
  const Fixed shorter = std::min(abs(offset.x), abs(offset.y));
  const Fixed longer = std::max(abs(offset.x), abs(offset.y));
  if (longer.raw == 0) return {};
  const int slope = std::clamp((shorter / longer).raw >> 5, 0, kSlopeSteps);
  return longer / cosine(arctangents[slope]);
}

}  // namespace vecdoom::renderer
