#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "base/error.hpp"
#include "outputs/serial/serial_port.hpp"

namespace vecdoom::beam {

/// Keeps a USB-DVG controller drawing. A controller shows each frame only once, so a thread repeats
/// the newest frame at the refresh rate, or whenever the controller asks for one. It reconnects
/// after an unplug. Its destructor parks the beam, dark, and ends the session.
class DvgSender {
 public:
  /// Throws an Error that says what to do if the port cannot be used. `warn` is called on the
  /// sender's thread.
  DvgSender(const std::string& path, int baud, int refresh, WarningSink warn);

  /// Returns once the frame is being sent, or after a short while if the controller takes nothing.
  void show(std::string frame);

 private:
  using Clock = std::chrono::steady_clock;

  /// What is known of the controller since the port was last opened.
  struct Session {
    /// The first frame waits this long, in which a vekterm would ask for it. It asks at least
    /// once for each redraw and 50 ms of listening.
    static constexpr std::chrono::milliseconds kTimeToAsk{150};

    Clock::time_point next_frame = Clock::now() + kTimeToAsk;
    bool has_ever_asked = false;
    bool asked_for_last_frame = false;
    bool has_sent = false;
  };

  void run(const std::stop_token& stop);
  std::string take_frame();

  /// Returns false if it was stopped before the controller came back.
  bool reconnect(const std::stop_token& stop);

  // These return false if the port is gone, or if it stays full after a stop.
  bool wait_until_frame_is_due(const std::stop_token& stop);
  bool send_frame(const std::string& frame, const std::stop_token& stop);

  const Clock::duration period_;
  const WarningSink warn_;

  // Only the thread uses these two.
  SerialPort port_;
  Session session_;

  std::mutex mutex_;
  std::condition_variable taken_;
  std::string frame_;
  bool is_new_ = false;

  std::jthread thread_;  // last, so that it has sent the farewell before the port is closed
};

}  // namespace vecdoom::beam
