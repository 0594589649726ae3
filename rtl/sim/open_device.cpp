#include "sim/open_device.hpp"

#include "outputs/fpga/icebreaker/model.hpp"
#include "outputs/fpga/serial/serial_port.hpp"
#include "sim/board_port.hpp"

namespace vecdoom::sim {

std::unique_ptr<fpga::Device> open_device(const std::string& name, const DeviceOptions& options) {
  fpga::require_baud(options.baud);
  if (name == "model") return fpga::open_model(fpga::stock_limits(options.baud));
  if (name == "rtl") {
    return fpga::connect(std::make_unique<BoardPort>(std::make_shared<Board>(options.baud)),
                         options);
  }
  return fpga::connect(fpga::open_serial_port(name, options), options);
}

}  // namespace vecdoom::sim
