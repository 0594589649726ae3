#pragma once

#include <memory>
#include <string>

#include "base/error.hpp"
#include "device/device.hpp"

namespace vecdoom::sim {

struct DeviceOptions {
  int baud = device::kFastestBaud;
  WarningSink warn;  // told when a board is unplugged and when it is back; may be empty
};

/// Opens "model", "rtl" or the board at a serial port's path.
std::unique_ptr<device::Device> open_device(const std::string& name,
                                            const DeviceOptions& options = {});

}  // namespace vecdoom::sim
