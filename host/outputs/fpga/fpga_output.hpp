#pragma once

#include <memory>

#include "outputs/fpga/device.hpp"
#include "outputs/output.hpp"

namespace vecdoom::fpga {

/// A model, a simulated core or a board as an Output. The preview shows the video pins; a board
/// sends no picture back, so there the model's stands in.
std::unique_ptr<Output> as_output(std::unique_ptr<Device> device, Preview preview);

}  // namespace vecdoom::fpga
