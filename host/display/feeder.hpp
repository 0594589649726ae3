#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "outputs/fpga/device.hpp"

namespace vecdoom::display {

/// Keeps a device fed from a thread of its own. The newest list wins, so a slow device skips
/// frames and holds nobody up.
class Feeder {
 public:
  /// Called on the feeder's thread with each list that the device has shown.
  using Sink = std::function<void(const VectorList& list, fpga::Shown shown)>;

  /// Nothing else may use `device` while the feeder lives.
  Feeder(fpga::Device& device, Sink sink);

  /// Returns at once. Throws what the device or the sink has thrown, if either has.
  void offer(VectorList list);

  /// Waits until the last list offered has been shown. Throws as offer() does.
  void finish();

  /// Lists that a newer one replaced before the device was ready.
  size_t skipped() const;

 private:
  void feed(const std::stop_token& stop);
  std::optional<VectorList> take_within(const std::stop_token& stop,
                                        std::chrono::milliseconds patience);
  std::optional<VectorList> take_when_idle(const std::stop_token& stop);

  fpga::Device& device_;
  Sink sink_;
  mutable std::mutex mutex_;  // guards this group
  std::condition_variable_any changed_;
  std::optional<VectorList> waiting_;
  bool idle_ = true;
  size_t skipped_ = 0;
  std::exception_ptr failure_;
  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::display
