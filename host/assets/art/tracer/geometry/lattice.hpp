#pragma once

#include "assets/art/tracer/image/field.hpp"

namespace vecdoom::art {

/// A dense path from one junction or loose end to another. Equal numbers are one place, perhaps
/// in different repeats of the tile.
struct Arc {
  Path points;
  std::array<int, 2> nodes{};
};

/// The crest lines of `height` that lie above `floor`: where the basins of a watershed meet.
std::vector<Arc> crests_of(const ScalarMap& height, float floor);

/// The borders between set and clear cells.
std::vector<Arc> borders_of(const Mask& mask);

/// The centre lines of the set cells. What is already one cell wide, such as lettering, is kept
/// exactly.
std::vector<Arc> skeleton_of(Mask mask);

}  // namespace vecdoom::art
