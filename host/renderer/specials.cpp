#include "renderer/specials.hpp"

#include <algorithm>

namespace vecdoom::renderer {
namespace {

struct SpecialRange {
  int first = 0;
  int last = 0;
};

constexpr auto kDoomSwitches = std::to_array<SpecialRange>(
    {{1, 1},   {7, 7},   {9, 9},     {11, 11},   {14, 15},   {18, 18},   {20, 21},
     {23, 23}, {26, 29}, {31, 34},   {41, 43},   {45, 45},   {49, 51},   {55, 55},
     {60, 71}, {99, 99}, {101, 103}, {111, 118}, {122, 123}, {127, 127}, {131, 140}});

// clang-format off
constexpr auto kBoomSwitches = std::to_array<SpecialRange>(
    {{78, 78},   {158, 196}, {203, 206}, {209, 211}, {221, 222},
     {229, 230}, {233, 234}, {237, 238}, {241, 241}, {258, 259}});
// clang-format on

/// A generalized special is a set of bit fields, of which the lowest three bits are its trigger.
constexpr SpecialRange kGeneralized{0x2F80, 0x7FFF};
constexpr SpecialRange kGeneralizedLockedDoors{0x3800, 0x3BFF};

bool is_within(int special, SpecialRange range) {
  return special >= range.first && special <= range.last;
}

bool is_among(int special, std::span<const SpecialRange> ranges) {
  return std::ranges::any_of(ranges, [&](SpecialRange range) { return is_within(special, range); });
}

}  // namespace

Lock lock_of(const wad::Line& line, Rules rules) {
  if (is_within(line.special, kGeneralizedLockedDoors) &&
      rules.is_at_least(complevel::kFirstBoom)) {
    // Bits 6 to 8 count through the three cards and then the three skulls.
    constexpr std::array kKeys = {Lock::any, Lock::red,  Lock::blue,   Lock::yellow,
                                  Lock::red, Lock::blue, Lock::yellow, Lock::all};
    return kKeys[line.special >> 6 & 7];
  }
  switch (line.special) {
    case 26:
    case 32:
    case 99:
    case 133:
      return Lock::blue;
    case 27:
    case 34:
    case 136:
    case 137:
      return Lock::yellow;
    case 28:
    case 33:
    case 134:
    case 135:
      return Lock::red;
    default:
      return Lock::none;
  }
}

bool is_worked_by_hand(const wad::Line& line, Rules rules) {
  if (is_among(line.special, kDoomSwitches)) return true;
  if (!rules.is_at_least(complevel::kFirstBoom)) return false;
  // Triggers count in pairs, once and repeatable: walking, a switch, a shot, a push.
  constexpr int kSwitchOrPush = 2;
  return is_within(line.special, kGeneralized) ? (line.special & kSwitchOrPush) != 0
                                               : is_among(line.special, kBoomSwitches);
}

bool is_harmful(const wad::Sector& sector, Rules rules) {
  constexpr int kFirstGeneralized = 0x20;
  constexpr int kDamageBits = 0x60;
  constexpr int kInstantDeath = 0x1000;
  const int special = sector.special;
  if (special < kFirstGeneralized) {
    return special == 4 || special == 5 || special == 7 || special == 11 || special == 16;
  }
  return (rules.is_boom() && (special & kDamageBits) != 0) ||
         (rules.is_at_least(complevel::kMbf21) && (special & kInstantDeath) != 0);
}

}  // namespace vecdoom::renderer
