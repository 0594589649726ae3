#include "sim/board_port.hpp"

namespace vecdoom::sim {

fpga::Port::Received BoardPort::read() {
  board_->run(Monitor::kLineClocks);
  received_ = board_->listener().take();
  return {received_, fpga::Seconds(Monitor::kLineClocks / kClocksPerSecond)};
}

std::optional<RgbPicture> BoardPort::picture() const {
  const Monitor& monitor = board_->monitor();
  if (monitor.glitches() > 0) fail("rtl: video timing was wrong in {} clocks", monitor.glitches());
  return monitor.picture();
}

bool BoardPort::record(const std::filesystem::path& file, const std::function<void()>& action) {
  board_->record(file, action);
  return true;
}

}  // namespace vecdoom::sim
