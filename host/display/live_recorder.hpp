#pragma once

#include <deque>
#include <future>

#include "display/display.hpp"

namespace vecdoom::display {

/// Gives a Recording the newest list of a feed, at the recording's own rate by the clock. It runs
/// on two threads of its own from the first list on.
class LiveRecorder {
 public:
  LiveRecorder(std::unique_ptr<Recording> recording, Feed feed);
  ~LiveRecorder();
  LiveRecorder(const LiveRecorder&) = delete;
  LiveRecorder& operator=(const LiveRecorder&) = delete;

  /// True once the recording or its feed has thrown.
  bool has_failed() const;

  /// Stops, and finishes the recording. Throws what it has thrown, if it has.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  struct TimedList {
    Clock::time_point arrival;
    VectorList list;
  };

  void receive();
  void record();
  void stop();

  const std::unique_ptr<Recording> recording_;
  const Feed feed_;
  std::mutex mutex_;  // guards this group
  std::condition_variable changed_;
  std::deque<TimedList> lists_;
  std::optional<Clock::time_point> end_;
  std::atomic<bool> failed_ = false;
  std::future<void> receiving_;
  std::future<void> writing_;
};

}  // namespace vecdoom::display
