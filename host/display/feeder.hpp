#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

#include "outputs/output.hpp"

namespace vecdoom::display {

/// Keeps an output fed from a thread of its own. The newest list wins, so a slow output skips
/// frames and holds nobody up.
class Feeder {
 public:
  using Clock = std::chrono::steady_clock;

  /// It presents `most` lists and no more. Nothing else may present to `output` while it lives.
  /// `annotate` has each list just before the output does, on the same thread. `ask` is
  /// called there when the output is ready for the newest list, but that was passed over.
  explicit Feeder(
      Output& output, size_t most = SIZE_MAX,
      std::function<void(VectorList&)> annotate = [](VectorList&) {},
      std::function<void()> ask = [] {});

  /// Returns at once.
  void offer(const VectorList& list);

  /// Whether a list need not be made `now`: going by its last, the output will be busy for two
  /// frames more.
  bool passes_over(Clock::time_point now);

  /// True once it has presented its most, or the output has thrown.
  bool is_done() const;

  /// Waits until the last list offered has been presented, and finishes the output. Throws what
  /// the output has thrown, if it has.
  void finish();

  size_t presented() const;

  /// Lists that a newer one replaced before the output was ready, and those passed over.
  size_t skipped() const;

 private:
  void feed(const std::stop_token& stop);

  Output& output_;
  const size_t most_;
  const std::function<void(VectorList&)> annotate_;
  const std::function<void()> ask_;
  mutable std::mutex mutex_;         // guards this group
  std::condition_variable changed_;  // the kind that takes a stop_token wakes its waiter twice
  VectorList newest_;
  bool is_waiting_ = false;  // whether `newest_` is still to be presented
  bool newest_was_passed_over_ = false;
  Clock::time_point busy_until_;  // as far as can be told
  bool finishing_ = false;
  size_t presented_ = 0;
  size_t skipped_ = 0;
  std::exception_ptr failure_;
  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::display
