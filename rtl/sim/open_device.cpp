#include "sim/open_device.hpp"

#include "device/model.hpp"

namespace vecdoom::sim {

std::unique_ptr<device::Device> open_device(const std::string& name, const DeviceOptions& options) {
  if (name == "model") return device::open_model(device::stock_limits(options.baud));
  fail("{}: no such device", name);
}

}  // namespace vecdoom::sim
