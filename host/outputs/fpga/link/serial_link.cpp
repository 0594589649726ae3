#include "outputs/fpga/link/serial_link.hpp"

#include <array>
#include <thread>

#include "base/interrupt.hpp"
#include "outputs/serial/serial_port.hpp"

namespace vecdoom::fpga {
namespace {

constexpr std::chrono::milliseconds kPollInterval{100};

constexpr SerialPort::Advice kBoardAdvice{
    .wrong_path =
        "plug the board in and look in /dev/serial/by-id, or use the device \"model\" or \"rtl\"",
    .wrong_baud =
        "try --baud 6000000 for an iCEBreaker, or 3000000 for a ULX3S's own port, with a "
        "bitstream built for it"};

class SerialLink final : public Port {
 public:
  SerialLink(const std::string& path, LinkOptions options)
      : options_(std::move(options)), port_(path, options_.baud, kBoardAdvice) {}

  std::string name() const override { return port_.path(); }

  // A packet that is cut short gets no acknowledgement, and so is sent again.
  void write(std::span<const uint8_t> bytes) override {
    const Seconds on_wire(static_cast<double>(bytes.size()) * kWireBitsPerByte / options_.baud);
    const auto deadline = Clock::now() + options_.report_timeout + on_wire;
    while (!bytes.empty() && Clock::now() < deadline) {
      const std::optional<size_t> count = port_.write(bytes, kPollInterval);
      if (!count) return reconnect();
      bytes = bytes.subspan(*count);
    }
  }

  Received read() override {
    const auto start = Clock::now();
    const std::optional<size_t> count = port_.read(buffer_, kPollInterval);
    if (!count) reconnect();
    // Time spent unplugged, or with this process stopped, must not count as the device's silence.
    const Seconds waited = std::min<Seconds>(Clock::now() - start, kPollInterval);
    return {std::span(buffer_).first(count.value_or(0)), waited};
  }

  void discard_input() override { port_.discard_input(); }

 private:
  using Clock = std::chrono::steady_clock;

  void reconnect() {
    warn("the board is gone; waiting for it to be plugged in again");
    port_.disconnect();
    for (Seconds waited{}; waited < options_.reconnect_timeout; waited += kPollInterval) {
      std::this_thread::sleep_for(kPollInterval);
      if (interrupted()) fail("{}: stopped while the board was unplugged", name());
      if (port_.reconnect()) return warn("the board is back");
    }
    fail("{}: the board was unplugged, and did not come back within {} s", name(),
         options_.reconnect_timeout.count());
  }

  void warn(const char* what) const {
    if (options_.warn) options_.warn(fmt::format("{}: {}", name(), what));
  }

  LinkOptions options_;
  SerialPort port_;
  std::array<uint8_t, 4096> buffer_{};
};

}  // namespace

std::unique_ptr<Port> open_serial_link(const std::string& path, const LinkOptions& options) {
  return std::make_unique<SerialLink>(path, options);
}

}  // namespace vecdoom::fpga
