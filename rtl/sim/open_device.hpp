#pragma once

#include <memory>
#include <string>

#include "device/port.hpp"

namespace vecdoom::sim {

using DeviceOptions = device::LinkOptions;

/// Opens "model", "rtl" or the board at a serial port's path.
std::unique_ptr<device::Device> open_device(const std::string& name,
                                            const DeviceOptions& options = {});

}  // namespace vecdoom::sim
