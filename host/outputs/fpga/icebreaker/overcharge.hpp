#pragma once

#include <span>

#include "frame/vector_list.hpp"
#include "outputs/fpga/limits.hpp"

namespace vecdoom::fpga {

/// The rasterizer paints this many aligned pixels in one clock.
inline constexpr int kWordPixels = 16;

inline constexpr Size kLargestIcebreakerPicture{1024, 1024};

/// Whether the vectors are on the screen, and within the table and the allowance even if each takes
/// on all of its scanlines the most that it can take on one. The picture must be one that the core
/// can have.
bool fits_overcharged(std::span<const Vector> vectors, const DeviceLimits& limits);

}  // namespace vecdoom::fpga
