#pragma once

#include "base/cpu_time.hpp"
#include "base/input.hpp"

namespace vecdoom::delivery {

// What passes between a display and a source beside the frames. The defaults suit a source that
// takes no input. Any thread may call these.

class Controls {
 public:
  virtual ~Controls() = default;

  virtual void handle(const InputEvent& /*event*/) {}

  /// Whether the pointer should be hidden and held in the window, as it is while a level is played.
  virtual bool wants_mouse() const { return false; }
};

class Status {
 public:
  virtual ~Status() = default;

  virtual CpuTimes cpu_times() const { return cpu_times_by_thread(); }
};

}  // namespace vecdoom::delivery
