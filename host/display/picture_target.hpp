#pragma once

#include "outputs/output.hpp"
#include "outputs/screen/screen_output.hpp"

namespace vecdoom::display {

/// Where an output's pictures go.
struct PictureTarget {
  Preview preview;
  /// For an output that can draw in the window itself. Null if there is none, or pictures are kept.
  screen::Surface* window = nullptr;
};

}  // namespace vecdoom::display
