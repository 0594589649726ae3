#include "outputs/beam/dvg_sender.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outputs/beam/dvg_words.hpp"

namespace vecdoom::beam {
namespace {

using namespace std::chrono_literals;

constexpr uint8_t kAsksForFrame = 0x06;
constexpr std::chrono::nanoseconds kPollInterval = 50ms;

/// A controller that takes no byte for this long, or stops asking for frames, is taken to be stuck.
constexpr auto kControllerTimeout = 1s;

constexpr SerialPort::Advice kControllerAdvice{
    .wrong_path = "plug the controller in and look in /dev/serial/by-id",
    .wrong_baud = "give the controller's rate with --baud"};

}  // namespace

DvgSender::DvgSender(const std::string& path, int baud, int refresh, WarningSink warn)
    : period_(Clock::duration(1s) / refresh),
      warn_(std::move(warn)),
      port_(path, baud, kControllerAdvice),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void DvgSender::show(std::string frame) {
  std::unique_lock lock(mutex_);
  frame_ = std::move(frame);
  is_new_ = true;
  taken_.wait_for(lock, period_ + 200ms, [this] { return !is_new_; });
}

std::string DvgSender::take_frame() {
  const std::lock_guard lock(mutex_);
  is_new_ = false;
  taken_.notify_one();
  return frame_;
}

void DvgSender::run(const std::stop_token& stop) {
  do {
    while (wait_until_frame_is_due(stop)) {
      const bool is_last = stop.stop_requested();
      if (!send_frame(is_last ? dvg_bytes(dvg_farewell()) : take_frame(), stop)) break;
      if (is_last) return;
    }
  } while (reconnect(stop));
}

bool DvgSender::reconnect(const std::stop_token& stop) {
  port_.disconnect();
  if (stop.stop_requested()) return false;
  warn_(port_.path() + ": the controller is gone; waiting for it to be plugged in again");
  while (!stop.stop_requested()) {
    std::this_thread::sleep_for(kPollInterval);
    if (!port_.reconnect()) continue;
    session_ = {};
    warn_(port_.path() + ": the controller is back");
    return true;
  }
  return false;
}

bool DvgSender::wait_until_frame_is_due(const std::stop_token& stop) {
  while (true) {
    std::array<uint8_t, 256> input{};
    const auto timeout =
        std::min<SerialPort::Timeout>(session_.next_frame - Clock::now(), kPollInterval);
    if (!port_.read(input, timeout)) return false;
    const bool is_asked = std::ranges::count(input, kAsksForFrame) > 0;
    const Clock::time_point now = Clock::now();
    if (is_asked || now >= session_.next_frame) {
      session_.has_ever_asked |= is_asked;
      session_.asked_for_last_frame = is_asked;
      // A late frame does not delay those that follow, unless it is a whole period late.
      session_.next_frame =
          is_asked ? now + kControllerTimeout : std::max(session_.next_frame + period_, now);
      return true;
    }
    // The farewell goes at once, unless the controller may be one that hears only after it has
    // asked.
    if (stop.stop_requested() && session_.has_sent && !session_.asked_for_last_frame) return true;
  }
}

bool DvgSender::send_frame(const std::string& frame, const std::stop_token& stop) {
  if (frame.empty()) return true;
  // vekterm is the controller that asks for frames, and it would misread sync words.
  const bool is_first = !std::exchange(session_.has_sent, true);
  const std::string whole = session_.has_ever_asked ? frame : dvg_bytes(dvg_sync(is_first)) + frame;

  // A frame is never abandoned for a newer one, since controllers count bytes in fours.
  std::span bytes(reinterpret_cast<const uint8_t*>(whole.data()), whole.size());
  Clock::time_point last_progress = Clock::now();
  bool has_warned = false;
  while (!bytes.empty()) {
    const std::optional<size_t> count = port_.write(bytes, kPollInterval);
    if (!count) return false;
    bytes = bytes.subspan(*count);
    if (*count > 0) {
      last_progress = Clock::now();
    } else if (Clock::now() - last_progress > kControllerTimeout) {
      if (!std::exchange(has_warned, true))
        warn_(port_.path() + ": the controller is taking no data");
      if (stop.stop_requested()) return false;
    }
  }
  return true;
}

}  // namespace vecdoom::beam
