#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/size.hpp"
#include "frame/palette.hpp"

namespace vecdoom {

/// What a vector depicts, from the highest priority to the lowest.
enum class VectorKind : uint8_t { hud, structure, sprite, wall, flat, sky };

inline constexpr std::array<std::string_view, 6> kVectorKindNames = {"hud",  "structure", "sprite",
                                                                     "wall", "flat",      "sky"};

using CountsByKind = std::array<uint32_t, kVectorKindNames.size()>;

/// A line between two pixels of the screen, both included.
struct Vector {
  int16_t x0 = 0;
  int16_t y0 = 0;
  int16_t x1 = 0;
  int16_t y1 = 0;
  uint8_t color = 0;  // an index into display_palette()
  VectorKind kind = VectorKind::hud;
  /// An index into the frame's Visibility: `walls` for structure and wall, `sprites` for sprite,
  /// `planes` for flat and sky.
  uint32_t owner = 0;

  friend bool operator==(const Vector&, const Vector&) = default;
};

/// One frame for the display. Where vectors cross, the earlier one shows.
struct VectorList {
  Size size = kDisplaySize;
  int32_t tic = 0;
  Tint tint;
  std::vector<Vector> vectors;
  CountsByKind left_out{};  // what the budget removed

  friend bool operator==(const VectorList&, const VectorList&) = default;
};

}  // namespace vecdoom
