#pragma once

#include <vector>

#include "vectors/vector_list.hpp"

namespace vecdoom::overlay {

/// Pixels from (left, top) to (right, bottom), both included.
struct Rectangle {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// An Overlay as lines, and what it does to the view below it.
struct Sheet {
  /// Whatever a screen needs beyond this is left out, from the back.
  static constexpr size_t kMostVectors = 3000;

  std::vector<Vector> vectors;    // all of kind `hud` and on the screen, most important first
  std::vector<Rectangle> covers;  // where the view is hidden, so that text stays readable
  float view_brightness = 1;      // lower behind a menu
  Tint tint;
};

}  // namespace vecdoom::overlay
