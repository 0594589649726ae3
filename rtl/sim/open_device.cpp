#include "sim/open_device.hpp"

#include "device/model.hpp"
#include "device/serial_port.hpp"
#include "sim/board_port.hpp"

namespace vecdoom::sim {

std::unique_ptr<device::Device> open_device(const std::string& name, const DeviceOptions& options) {
  device::require_baud(options.baud);
  if (name == "model") return device::open_model(device::stock_limits(options.baud));
  if (name == "rtl") {
    return device::connect(std::make_unique<BoardPort>(std::make_shared<Board>(options.baud)),
                           options);
  }
  return device::connect(device::open_serial_port(name, options), options);
}

}  // namespace vecdoom::sim
