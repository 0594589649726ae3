#include "verify/replay_window.hpp"

#include <fmt/format.h>

#include "base/interrupt.hpp"
#include "base/tic.hpp"

namespace vecdoom::verify {

ReplayWindow::ReplayWindow(std::string device, Size screen, bool paused)
    : device_(std::move(device)),
      window_("vecdoom replay", side_by_side_size(screen)),
      paused_(paused) {}

bool ReplayWindow::present(const CheckedFrame& frame) {
  constexpr std::chrono::milliseconds kGlance{5};
  if (frame.mismatch) {
    paused_ = true;
    view_ = View::difference;
  }
  draw(frame);
  while (!interrupted()) {
    const bool due = !paused_ && Clock::now() >= next_due_;
    const std::optional<InputEvent> event = window_.next_event(due ? kGlance * 0 : kGlance);
    if (!event && due) break;
    if (!event) continue;
    if (event->kind == InputEvent::Kind::close || event->presses(key::kEscape)) return false;
    if (event->presses('d')) {
      view_ = view_ == View::device ? View::difference : View::device;
      draw(frame);
    } else if (event->presses(' ') && !frame.mismatch) {
      paused_ = !paused_;
      draw(frame);
    } else if (event->presses(key::kRight) && !frame.mismatch) {
      paused_ = true;
      break;
    }
  }
  next_due_ = Clock::now() + kTic;
  return !interrupted();
}

void ReplayWindow::draw(const CheckedFrame& frame) {
  const std::string_view state = frame.mismatch ? "differs"
                                 : paused_      ? "paused (Space: go on, Right: step)"
                                                : "playing (Space: pause)";
  window_.set_title(
      fmt::format("vecdoom replay: frame {} {}, D: difference, Esc: quit", frame.number, state));
  window_.show(side_by_side(frame, device_, view_));
}

}  // namespace vecdoom::verify
