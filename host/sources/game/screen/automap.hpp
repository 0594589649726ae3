#pragma once

#include "base/angle.hpp"
#include "frame/screen.hpp"

namespace vecdoom::game {

/// The automap's arrow is a few pixels long, too short to tell where it points once it has been
/// read back from them. This puts a large one in its place.
void enlarge_arrow(std::vector<ScreenLine>& lines, Angle heading);

}  // namespace vecdoom::game
