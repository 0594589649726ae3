#pragma once

#include <string_view>

#include "assets/font/font.hpp"
#include "base/box.hpp"
#include "frame/profile.hpp"

namespace vecdoom::display {

// The display's own words, put in front of a finished list. It still fits `profile` afterwards.

/// `lines` and `cleared` are on a screen of 640x480, at one side of a wider picture.
void annotate(VectorList& list, const Profile& profile, const std::vector<Vector>& lines,
              Box cleared, font::Align side);

/// In the top right corner.
void add_caption(VectorList& list, const Profile& profile, std::string_view text);

}  // namespace vecdoom::display
