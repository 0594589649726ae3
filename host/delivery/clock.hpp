#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace vecdoom::delivery {

using TimePoint = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// The time, and waiting for it. Tests hand in a clock that jumps ahead where this one sleeps.
class Clock {
 public:
  virtual ~Clock() = default;

  static Clock& real() {
    static Clock clock;
    return clock;
  }

  virtual TimePoint now() const { return std::chrono::steady_clock::now(); }

  /// Returns at `deadline`, or earlier if `changed` is notified.
  virtual void wait_until(std::condition_variable& changed, std::unique_lock<std::mutex>& lock,
                          TimePoint deadline) {
    changed.wait_until(lock, deadline);
  }
};

/// While it lives, a request to stop wakes those who wait on `changed`. Make it before locking
/// `mutex`. This is cheaper than std::condition_variable_any, which wakes each waiter twice.
inline auto wake_on_stop(const std::stop_token& stop, std::mutex& mutex,
                         std::condition_variable& changed) {
  return std::stop_callback(stop, [&mutex, &changed] {
    const std::lock_guard lock(mutex);
    changed.notify_all();
  });
}

}  // namespace vecdoom::delivery
