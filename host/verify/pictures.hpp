#pragma once

#include <span>

#include "base/picture.hpp"
#include "verify/replay.hpp"

namespace vecdoom::verify {

/// What stands beside the model's picture.
enum class View : uint8_t { device, difference };

/// The model's picture on the left and the device's on the right, with captions below. A board
/// gives no picture, so its checksums stand in.
RgbPicture side_by_side(const CheckedFrame& frame, std::string_view device, View view);

/// What `replay --png` writes. For a core with square pixels that is the two pictures and no more,
/// so that either half is a true frame of video; the iCEBreaker's files have always had captions.
RgbPicture picture_file(const CheckedFrame& frame, std::string_view device, View view);

Size side_by_side_size(Size screen);

/// What is equal in dim grey; pixels that are missing in red, extra in green, and of another colour
/// in yellow, each with a halo so that a single one can be found.
RgbPicture difference_view(const RgbPicture& expected, const RgbPicture& shown);

/// List A in dim grey, with the findings in colour over it and a key to the colours below.
RgbPicture overlay(const VectorList& a, std::span<const Finding> findings);

}  // namespace vecdoom::verify
