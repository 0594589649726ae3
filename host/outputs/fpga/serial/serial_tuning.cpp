#include "outputs/fpga/serial/serial_tuning.hpp"

#include <asm/termbits.h>
#include <linux/serial.h>
#include <sys/ioctl.h>

#include <cstdlib>

namespace vecdoom::fpga {

bool tune_serial_port(int descriptor, int baud) {
  // An FTDI chip otherwise holds a report back for 16 ms. Other ports may not know the request.
  if (serial_struct serial{}; ::ioctl(descriptor, TIOCGSERIAL, &serial) == 0) {
    serial.flags |= ASYNC_LOW_LATENCY;
    ::ioctl(descriptor, TIOCSSERIAL, &serial);
  }

  termios2 settings{};
  settings.c_cflag = BOTHER | CS8 | CREAD | CLOCAL;
  settings.c_ispeed = settings.c_ospeed = baud;
  settings.c_cc[VMIN] = 1;
  if (::ioctl(descriptor, TCSETS2, &settings) != 0) return false;
  if (::ioctl(descriptor, TCGETS2, &settings) != 0) return false;
  return std::abs(static_cast<int>(settings.c_ospeed) - baud) <= baud / 100;
}

}  // namespace vecdoom::fpga
