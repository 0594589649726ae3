#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "base/error.hpp"

namespace vecdoom::beam {

/// Keeps a USB-DVG controller drawing. A controller shows each frame once, so a thread repeats the
/// newest at the refresh rate, or as often as the controller asks. It outlasts an unplug, and
/// leaves the beam dark when it is destroyed.
class DvgSender {
 public:
  /// Throws an Error that says what to do if the port cannot be used. `warn` is called on the
  /// thread.
  DvgSender(std::string path, int baud, int refresh, WarningSink warn);
  ~DvgSender();
  DvgSender(const DvgSender&) = delete;
  DvgSender& operator=(const DvgSender&) = delete;

  /// Returns once the frame is on its way, or after a short while if the controller takes nothing.
  void show(std::string frame);

 private:
  using Clock = std::chrono::steady_clock;

  /// Returns 0, or the errno.
  int open_port();
  void close_port();

  void run(const std::stop_token& stop);
  void reconnect(const std::stop_token& stop);

  // These return false if the port is gone, or if it stays full after a stop.
  bool await_turn(const std::stop_token& stop);
  bool send(std::string_view bytes, const std::stop_token& stop);

  const std::string path_;
  const int baud_;
  const Clock::duration period_;
  const WarningSink warn_;

  int port_ = -1;
  Clock::time_point due_;
  bool controller_asks_ = false;

  std::mutex mutex_;
  std::condition_variable taken_;
  std::string frame_;
  bool is_new_ = false;

  std::jthread thread_;
};

}  // namespace vecdoom::beam
