#pragma once

#include "device/report.hpp"

namespace vecdoom::device {

/// Rebuilds the list from a report that has a bank. It follows the bins as the rasterizer does,
/// so a vector that no bin leads to is missing, and one in the wrong bin has moved.
ReadBack decode_bank(const Report& report);

}  // namespace vecdoom::device
