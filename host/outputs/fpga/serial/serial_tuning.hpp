#pragma once

namespace vecdoom::fpga {

/// Sets 8N1 without flow control at any baud rate, which Asio cannot, and asks the driver to pass
/// bytes on at once. Returns false if the port does not come close enough to the rate.
bool tune_serial_port(int descriptor, int baud);

}  // namespace vecdoom::fpga
