#pragma once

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
  /// It presents `most` lists and no more. Nothing else may present to `output` while it lives.
  /// `annotate` has each list just before the output does, on the same thread.
  explicit Feeder(
      Output& output, size_t most = SIZE_MAX,
      std::function<void(VectorList&)> annotate = [](VectorList&) {});

  /// Returns at once.
  void offer(const VectorList& list);

  /// True once it has presented its most, or the output has thrown.
  bool is_done() const;

  /// Waits until the last list offered has been presented, and finishes the output. Throws what
  /// the output has thrown, if it has.
  void finish();

  size_t presented() const;

  /// Lists that a newer one replaced before the output was ready.
  size_t skipped() const;

 private:
  void feed(const std::stop_token& stop);

  Output& output_;
  const size_t most_;
  const std::function<void(VectorList&)> annotate_;
  mutable std::mutex mutex_;         // guards this group
  std::condition_variable changed_;  // the kind that takes a stop_token wakes its waiter twice
  VectorList newest_;
  bool is_waiting_ = false;  // whether `newest_` is still to be presented
  bool finishing_ = false;
  size_t presented_ = 0;
  size_t skipped_ = 0;
  std::exception_ptr failure_;
  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::display
