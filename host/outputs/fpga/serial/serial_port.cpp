#include "outputs/fpga/serial/serial_port.hpp"

#include <sys/file.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/serial_port.hpp>
#include <boost/asio/write.hpp>
#include <thread>

#include "base/interrupt.hpp"
#include "outputs/fpga/serial/serial_tuning.hpp"

namespace vecdoom::fpga {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

constexpr std::chrono::milliseconds kPollInterval{100};

const char* advice_for(const error_code& error) {
  switch (error.value()) {
    case ENOENT:
      return "no such serial port; plug the board in and look in /dev/serial/by-id, or use the "
             "device \"model\" or \"rtl\"";
    case EACCES:
      return "no permission to use the port; join its group (sudo usermod -aG dialout $USER) and "
             "log in again";
    case ENOTTY:
    case EISDIR:
      return "not a serial port; a device is \"model\", \"rtl\" or a path such as /dev/ttyUSB1";
    case EBUSY:
    case EWOULDBLOCK:
      return "another program is using the port; close it first";
    default:
      return nullptr;
  }
}

class SerialPort final : public Port {
 public:
  SerialPort(std::string path, LinkOptions options)
      : path_(std::move(path)), options_(std::move(options)) {
    if (const error_code error = open()) {
      const char* advice = advice_for(error);
      fail("{}: {}", path_, advice ? advice : error.message());
    }
  }

  std::string name() const override { return path_; }

  void write(std::span<const uint8_t> bytes) override {
    const Seconds on_wire(static_cast<double>(bytes.size()) * kWireBitsPerByte / options_.baud);
    transfer(options_.patience + on_wire, [&](auto handler) {
      asio::async_write(port_, asio::buffer(bytes.data(), bytes.size()), handler);
    });
  }

  Received read() override {
    const auto start = std::chrono::steady_clock::now();
    const size_t count = transfer(kPollInterval, [this](auto handler) {
      port_.async_read_some(asio::buffer(buffer_), handler);
    });
    // Time spent unplugged, or with this process stopped, is not the device's silence.
    const Seconds waited = std::chrono::steady_clock::now() - start;
    return {std::span(buffer_).first(count), std::min<Seconds>(waited, kPollInterval)};
  }

  void discard_input() override { ::tcflush(port_.native_handle(), TCIFLUSH); }

 private:
  error_code open() {
    error_code error;
    port_.close(error);
    port_.open(path_, error);
    if (error) return error;
    if (::flock(port_.native_handle(), LOCK_EX | LOCK_NB) != 0) {
      return {errno, boost::system::system_category()};
    }
    if (!tune_serial_port(port_.native_handle(), options_.baud)) {
      fail(
          "{}: the port cannot run at {} baud; try --baud 6000000 for an iCEBreaker, or "
          "3000000 for a ULX3S's own port, with a bitstream built for it",
          path_, options_.baud);
    }
    return {};
  }

  /// Runs one read or write for at most `limit`, and returns the bytes that it moved.
  template <typename Start>
  size_t transfer(Seconds limit, Start start) {
    error_code error;
    size_t count = 0;
    start([&](const error_code& result, size_t moved) {
      error = result;
      count = moved;
    });
    context_.restart();
    context_.run_for(std::chrono::duration_cast<std::chrono::microseconds>(limit));
    if (!context_.stopped()) {
      port_.cancel();
      context_.run();
    }
    if (error && error != asio::error::operation_aborted) reconnect();
    return count;
  }

  void reconnect() {
    warn("the board is gone; waiting for it to be plugged in again");
    error_code ignored;
    port_.close(ignored);  // While it is open, the board would come back under another name.
    for (Seconds waited{}; waited < options_.reconnect_patience; waited += kPollInterval) {
      std::this_thread::sleep_for(kPollInterval);
      if (interrupted()) fail("{}: stopped while the board was unplugged", path_);
      if (!open()) return warn("the board is back");
    }
    fail("{}: the board was unplugged, and did not come back within {} s", path_,
         options_.reconnect_patience.count());
  }

  void warn(const char* what) const {
    if (options_.warn) options_.warn(fmt::format("{}: {}", path_, what));
  }

  std::string path_;
  LinkOptions options_;
  asio::io_context context_;
  asio::serial_port port_{context_};
  std::array<uint8_t, 4096> buffer_{};
};

}  // namespace

std::unique_ptr<Port> open_serial_port(const std::string& path, const LinkOptions& options) {
  return std::make_unique<SerialPort>(path, options);
}

}  // namespace vecdoom::fpga
