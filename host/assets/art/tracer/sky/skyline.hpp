#pragma once

#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {

/// The row of a sky's picture that the game shows at eye level.
inline constexpr int kHorizonRow = 100;

/// For each column, the first row of the hills or houses that stand against the air. Empty if no
/// clear border runs across the whole picture, as in a sky of clouds or stars alone.
std::vector<int> find_skyline(const Raster& raster);

}  // namespace vecdoom::art
