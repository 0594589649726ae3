#include "outputs/beam/dvg_sender.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "outputs/beam/dvg_words.hpp"
#include "outputs/fpga/serial/serial_tuning.hpp"

namespace vecdoom::beam {
namespace {

using namespace std::chrono_literals;

constexpr char kAsksForFrame = 0x06;
constexpr auto kPollInterval = 50ms;
constexpr auto kPatience = 1s;

std::string port_advice(int error, int baud) {
  if (error == ENOENT)
    return "no such serial port; plug the controller in and look in /dev/serial/by-id";
  if (error == EACCES)
    return "no permission to use the port; join the group dialout and log in again";
  if (error == ENOTTY || error == EISDIR) return "not a serial port";
  if (error == EWOULDBLOCK || error == EBUSY) return "another program is using the port";
  if (error == EINVAL) return fmt::format("the port cannot run at {} baud", baud);
  return std::strerror(error);
}

/// Returns false if the port has hung up.
bool await_port(int port, short event, std::chrono::nanoseconds limit) {
  pollfd wanted{.fd = port, .events = event};
  const timespec timeout{
      .tv_nsec = std::clamp<std::chrono::nanoseconds>(limit, 0ns, kPollInterval).count()};
  ::ppoll(&wanted, 1, &timeout, nullptr);
  return (wanted.revents & (POLLHUP | POLLERR)) == 0;
}

}  // namespace

DvgSender::DvgSender(std::string path, int baud, int refresh, WarningSink warn)
    : path_(std::move(path)),
      baud_(baud),
      period_(Clock::duration(1s) / refresh),
      warn_(std::move(warn)) {
  if (const int error = open_port()) fail("{}: {}", path_, port_advice(error, baud_));
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

DvgSender::~DvgSender() {
  thread_.request_stop();
  thread_.join();
  close_port();
}

void DvgSender::show(std::string frame) {
  std::unique_lock lock(mutex_);
  frame_ = std::move(frame);
  is_new_ = true;
  taken_.wait_for(lock, period_ + 200ms, [this] { return !is_new_; });
}

int DvgSender::open_port() {
  port_ = ::open(path_.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
  int error = 0;
  if (port_ < 0 || ::isatty(port_) == 0 || ::flock(port_, LOCK_EX | LOCK_NB) != 0) {
    error = errno;
  } else if (!fpga::tune_serial_port(port_, baud_)) {
    error = EINVAL;
  }
  if (error != 0) close_port();
  // A controller that asks for its frames gets the time to do so before any is sent.
  due_ = Clock::now() + 100ms;
  controller_asks_ = false;
  return error;
}

void DvgSender::close_port() {
  if (port_ >= 0) ::close(std::exchange(port_, -1));
}

void DvgSender::run(const std::stop_token& stop) {
  while (port_ >= 0) {
    bool is_well = await_turn(stop);
    if (is_well && stop.stop_requested()) {
      if (send(dvg_bytes(dvg_farewell()), stop)) return;
      is_well = false;
    } else if (is_well) {
      std::unique_lock lock(mutex_);
      const std::string frame = frame_;
      is_new_ = false;
      lock.unlock();
      taken_.notify_one();
      is_well = send(frame, stop);
    }
    if (!is_well) reconnect(stop);
  }
}

void DvgSender::reconnect(const std::stop_token& stop) {
  ::tcflush(port_, TCOFLUSH);  // or closing would wait for the bytes to drain
  close_port();                // While it is open, the controller would return under another name.
  if (stop.stop_requested()) return;
  warn_(path_ + ": the controller is gone; waiting for it to be plugged in again");
  while (!stop.stop_requested()) {
    std::this_thread::sleep_for(kPollInterval);
    if (open_port() == 0) return warn_(path_ + ": the controller is back");
  }
}

bool DvgSender::await_turn(const std::stop_token& stop) {
  while (true) {
    if (!await_port(port_, POLLIN, due_ - Clock::now())) return false;
    std::array<char, 256> input{};
    const bool has_input = ::read(port_, input.data(), input.size()) > 0;
    const bool is_asked = has_input && std::ranges::count(input, kAsksForFrame) > 0;
    const Clock::time_point now = Clock::now();
    if (is_asked || now >= due_) {
      controller_asks_ = is_asked;
      // A late frame does not shift the beat, unless it is a whole frame late.
      due_ = is_asked ? now + kPatience : std::max(due_ + period_, now);
      return true;
    }
    if (stop.stop_requested() && !controller_asks_) return true;
  }
}

bool DvgSender::send(std::string_view bytes, const std::stop_token& stop) {
  // A frame is never abandoned for a newer one: controllers count bytes in fours.
  Clock::time_point last_progress = Clock::now();
  bool has_warned = false;
  while (!bytes.empty()) {
    if (const ssize_t count = ::write(port_, bytes.data(), bytes.size()); count > 0) {
      bytes.remove_prefix(count);
      last_progress = Clock::now();
    } else if ((errno != EAGAIN && errno != EINTR) || !await_port(port_, POLLOUT, kPollInterval)) {
      return false;
    } else if (Clock::now() - last_progress > kPatience) {
      if (!std::exchange(has_warned, true)) warn_(path_ + ": the controller is taking no data");
      if (stop.stop_requested()) return false;
    }
  }
  return true;
}

}  // namespace vecdoom::beam
