#pragma once

#include <vector>

#include "base/picture.hpp"
#include "frame/screen.hpp"

namespace vecdoom::game {

/// Recovers the straight lines that were drawn, one pixel wide, on a picture of colour 0. If there
/// are more than `most`, the shortest are left out.
std::vector<ScreenLine> find_lines(const IndexedPicture& picture, size_t most);

}  // namespace vecdoom::game
