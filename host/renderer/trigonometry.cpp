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
  return look_up_direction(offset, UINT32_MAX);
}

Angle Trigonometry::direction_at_any_range(MapPoint from, MapPoint to) const {
  const int64_t east = int64_t{to.x.raw} - from.x.raw;
  const int64_t north = int64_t{to.y.raw} - from.y.raw;
  const int divisor = std::max(std::abs(east), std::abs(north)) > INT32_MAX ? 2 : 1;
  return look_up_direction({Fixed::wrap(east / divisor), Fixed::wrap(north / divisor)}, UINT64_MAX);
}

Angle Trigonometry::look_up_direction(MapPoint offset, uint64_t numerator_mask) const {
  if (offset == MapPoint{}) return {};
  const Fixed across = abs(offset.x);
  const Fixed up = abs(offset.y);
  const bool shallow = across > up;

  const auto shorter = static_cast<uint32_t>(std::min(across.raw, up.raw));
  const auto longer = static_cast<uint32_t>(std::max(across.raw, up.raw));
  const uint64_t numerator = uint64_t{shorter} << 3 & numerator_mask;
  const uint64_t slope = longer < 512 ? kSlopeSteps : numerator / (longer >> 8);
  const Angle from_axis = arctangents[std::min<uint64_t>(slope, kSlopeSteps)];

  // Octants that count backward start one step short of their axis, except the last.
  struct Octant {
    uint32_t start;
    int sense;
  };
  constexpr uint32_t kNorth = kQuarterTurn.raw;
  constexpr uint32_t kWest = 2 * kNorth;
  constexpr uint32_t kSouth = 3 * kNorth;
  static constexpr Octant kOctants[2][2][2] = {
      // by west, south and shallow
      {{{kNorth - 1, -1}, {0, 1}}, {{kSouth, 1}, {0, -1}}},
      {{{kNorth, 1}, {kWest - 1, -1}}, {{kSouth - 1, -1}, {kWest, 1}}}};
  const Octant octant = kOctants[offset.x.raw < 0][offset.y.raw < 0][shallow];
  return {octant.start + octant.sense * from_axis.raw};
}

Fixed Trigonometry::length_of(MapPoint offset) const {
  const Fixed shorter = std::min(abs(offset.x), abs(offset.y));
  const Fixed longer = std::max(abs(offset.x), abs(offset.y));
  if (longer.raw == 0) return {};
  const int slope = std::clamp((shorter / longer).raw >> 5, 0, kSlopeSteps);
  return longer / cosine(arctangents[slope]);
}

}  // namespace vecdoom::renderer
