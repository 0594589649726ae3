#include "sim/board_port.hpp"

namespace vecdoom::sim {

fpga::Port::Received BoardPort::read() {
  const VideoMode& mode = board_->mode();
  board_->run(mode.line_clocks());
  received_ = board_->listener().take();
  return {received_, fpga::Seconds(mode.line_clocks() / mode.clocks_per_second)};
}

std::optional<RgbPicture> BoardPort::picture() const {
  const Monitor& monitor = board_->monitor();
  if (monitor.glitches() > 0) fail("rtl: video timing was wrong in {} clocks", monitor.glitches());
  return monitor.picture();
}

}  // namespace vecdoom::sim
