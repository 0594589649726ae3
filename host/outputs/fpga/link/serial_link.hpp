#pragma once

#include "outputs/fpga/link/port.hpp"

namespace vecdoom::fpga {

/// Opens a board's serial port for this process alone. If the board is unplugged later, the port
/// waits for it to come back. Throws an Error that says what to do if the port cannot be used.
std::unique_ptr<Port> open_serial_link(const std::string& path, const LinkOptions& options = {});

}  // namespace vecdoom::fpga
