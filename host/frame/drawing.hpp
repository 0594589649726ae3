#pragma once

#include <algorithm>
#include <vector>

#include "frame/screen_point.hpp"
#include "frame/vector_list.hpp"
#include "frame/viewport.hpp"

namespace vecdoom {

/// Fitting keeps the lines whose rank is above a cutoff. Decoration ranks by its projected size, in
/// units of the few pixels that detail needs to read, and fades as it nears the cutoff.
namespace rank {
inline constexpr float kFaintest = 0.8F;
inline constexpr float kFull = 1.4F;
inline constexpr float kBestDecoration = 999;
// Each of these is the start of a tier a thousand wide.
inline constexpr float kOutline = 1000;
inline constexpr float kStructure = 2000;
inline constexpr float kOverlay = 3000;
inline constexpr float kMenu = 4000;

inline float in_tier(float tier, float merit) {
  return tier + std::min(merit, kBestDecoration);
}
}  // namespace rank

/// All that there is to a line but its place.
struct LineStyle {
  VectorKind kind = VectorKind::hud;
  Rgb color{255, 255, 255};  // at full brightness
  /// As in Vector. On a `hud` line it is 0, or else it names a part that stays or goes whole, such
  /// as the message. A part keeps its number from frame to frame, so that fitting can remember it.
  uint32_t owner = 0;
  float brightness = 1;  // 0 to 1
  float rank = rank::kOverlay;
  /// A line of a cheaper form shows only once the cutoff has risen this far, and so has removed
  /// the lines that it stands in for.
  float least_cutoff = 0;

  friend bool operator==(const LineStyle&, const LineStyle&) = default;
};

struct DrawnLine {
  ScreenPoint from;
  ScreenPoint to;
  LineStyle style;

  friend bool operator==(const DrawnLine&, const DrawnLine&) = default;
};

/// Every visible line of one frame, before any output has chosen among them.
struct Drawing {
  Viewport viewport;
  int32_t tic = 0;
  Tint tint;
  /// In priority order. Their ends lie within half a pixel of the screen's outermost centres.
  std::vector<DrawnLine> lines;

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The style of an entry of the display's palette.
LineStyle style_of(uint8_t palette_index);

/// A finished list as a Drawing, so that it can be fitted anew. Later vectors rank lower.
Drawing to_drawing(const VectorList& list);

/// The whole of `drawing` in the middle of another viewport, as large as fits and in proportion.
Drawing rescaled(Drawing drawing, Viewport viewport);

}  // namespace vecdoom
