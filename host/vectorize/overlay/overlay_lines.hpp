#pragma once

#include <vector>

#include "base/box.hpp"
#include "frame/drawing.hpp"

namespace vecdoom::overlay {

/// An Overlay as lines, and what it does to the view below it.
struct OverlayLines {
  /// Whatever a screen needs beyond this is left out, from the back.
  static constexpr size_t kMostLines = 16'000;

  std::vector<DrawnLine> lines;  // all of kind `hud` and on the screen, most important first
  std::vector<Box> hidden;       // where the view is hidden, so that text stays readable
  float view_brightness = 1;     // lower behind a menu
  Tint tint;
};

}  // namespace vecdoom::overlay
