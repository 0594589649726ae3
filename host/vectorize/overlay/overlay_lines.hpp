#pragma once

#include <vector>

#include "base/box.hpp"
#include "frame/vector_list.hpp"

namespace vecdoom::overlay {

/// An Overlay as lines, and what it does to the view below it.
struct OverlayLines {
  /// Whatever a screen needs beyond this is left out, from the back.
  static constexpr size_t kMostVectors = 3000;

  std::vector<Vector> vectors;  // all of kind `hud` and on the screen, most important first
  std::vector<Box> hidden;      // where the view is hidden, so that text stays readable
  float view_brightness = 1;    // lower behind a menu
  Tint tint;
};

}  // namespace vecdoom::overlay
