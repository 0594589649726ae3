#pragma once

#include <chrono>
#include <string>

#include "outputs/window/window.hpp"
#include "verify/pictures.hpp"

namespace vecdoom::verify {

/// Shows a replay side by side, no faster than the game ran. Space pauses, Right steps, D turns the
/// difference view on and off, and Escape quits. Use it from the main thread.
class ReplayWindow {
 public:
  ReplayWindow(std::string device, Size screen, bool paused);

  /// Returns when the next frame is wanted, or false once the user has quit. A frame with a
  /// mismatch stays up until then.
  bool present(const CheckedFrame& frame);

 private:
  using Clock = std::chrono::steady_clock;

  void draw(const CheckedFrame& frame);

  std::string device_;
  Window window_;
  bool paused_;
  View view_ = View::device;
  Clock::time_point next_due_;
};

}  // namespace vecdoom::verify
