#pragma once

#include <memory>
#include <string>

#include "outputs/fpga/link/port.hpp"

namespace vecdoom::sim {

using DeviceOptions = fpga::LinkOptions;

/// Opens "model", "rtl" or the board at a serial port's path.
std::unique_ptr<fpga::Device> open_device(const std::string& name,
                                          const DeviceOptions& options = {});

}  // namespace vecdoom::sim
