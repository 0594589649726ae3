#pragma once

#include "outputs/fpga/link/report.hpp"

namespace vecdoom::fpga {

/// Rebuilds the list from a report that has a bank. It follows the bins as the rasterizer does,
/// so a vector that no bin leads to is missing, and one in the wrong bin has moved.
ReadBack decode_bank(const Report& report);

}  // namespace vecdoom::fpga
