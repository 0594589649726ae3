#pragma once

#include <memory>

#include "fit/budget.hpp"
#include "frame/profile.hpp"
#include "outputs/fpga/limits.hpp"

namespace vecdoom::fpga {

Profile profile_of(const DeviceLimits& limits);

/// Whole pixels in the palette's colours, within the stock board's limits if that has this size.
Profile stock_profile(Size size = kDisplaySize);

/// Counts table entries, clocks and link bytes, for the core that the profile's budget names.
/// Throws an Error if the profile is not a board's.
std::unique_ptr<fit::Budget> scanline_budget(const Profile& profile);

}  // namespace vecdoom::fpga
