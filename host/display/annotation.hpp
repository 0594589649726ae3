#pragma once

#include <string_view>

#include "assets/font/font.hpp"
#include "base/box.hpp"
#include "frame/drawing.hpp"

namespace vecdoom::display {

// The display's own words. They go in front of a Drawing and outrank all of it.

/// `lines` and `cleared` are laid out on a screen of 640x480, which lies at one side of a wider
/// picture. The drawing's own lines inside `cleared` are removed, so that the words can be read.
void annotate(Drawing& drawing, const std::vector<Vector>& lines, Box cleared, font::Align side);

/// At the right edge, near the top.
void add_caption(Drawing& drawing, std::string_view text);

}  // namespace vecdoom::display
