#pragma once

#include <atomic>
#include <deque>
#include <future>

#include "base/error.hpp"
#include "delivery/source.hpp"

namespace vecdoom::delivery {

enum class Ending : uint8_t {
  whole,
  cut_short,  // by an error or a signal; see Recording::finish_early()
};

/// Records a running source. One thread takes each new list and notes when it came. Another gives
/// the Recording, at its own rate, the list that was showing at each moment. Between them is a
/// queue, so an encoder that is slower than the game may fall behind and still lose nothing.
class LiveRecorder {
 public:
  /// About a minute of a game at 1920x1080.
  static constexpr size_t kDefaultQueueBytes = size_t{256} << 20;

  /// `warn` hears, at the end, of frames that were lost because the queue was full.
  LiveRecorder(Source& source, std::unique_ptr<Recording> recording, WarningSink warn,
               size_t queue_bytes = kDefaultQueueBytes);

  /// Without finish(), the recording counts as cut short.
  ~LiveRecorder() { stop(Ending::cut_short); }
  LiveRecorder(const LiveRecorder&) = delete;
  LiveRecorder& operator=(const LiveRecorder&) = delete;

  /// True once the recording or its source has thrown.
  bool has_failed() const { return has_failed_; }

  /// Makes this moment the recording's end, and returns at once. Only the first call counts.
  void stop(Ending ending);

  /// Waits after stop() until the file is finished. Throws what the recording or its source threw.
  void finish();

 private:
  struct TimedList {
    TimePoint arrival;
    VectorList list;

    size_t bytes() const { return sizeof *this + list.vectors.size() * sizeof(Vector); }
  };

  std::future<void> start(const char* thread_name, void (LiveRecorder::*work)());
  void receive();
  void enqueue(const VectorList& list);
  void record();
  /// False if no list ever came.
  bool present_at_rate();

  const std::unique_ptr<Recording> recording_;
  Subscription subscription_;
  Clock& clock_;
  const WarningSink warn_;
  const size_t queue_bytes_;
  std::stop_source stop_;
  std::atomic<bool> has_failed_ = false;

  std::mutex mutex_;  // guards this group
  std::condition_variable changed_;
  std::deque<TimedList> queue_;
  size_t queued_bytes_ = 0;
  size_t lost_ = 0;
  std::optional<TimePoint> end_;
  Ending ending_ = Ending::whole;

  // Last, so that they end before the rest goes.
  std::future<void> receiving_;
  std::future<void> writing_;
};

}  // namespace vecdoom::delivery
