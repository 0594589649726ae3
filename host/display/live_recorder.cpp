#include "display/live_recorder.hpp"

namespace vecdoom::display {

LiveRecorder::LiveRecorder(std::unique_ptr<Recording> recording, Feed feed)
    : recording_(std::move(recording)), feed_(std::move(feed)) {
  const auto start = [this](void (LiveRecorder::*work)()) {
    return std::async(std::launch::async, [this, work] {
      try {
        (this->*work)();
      } catch (...) {
        failed_ = true;
        throw;
      }
    });
  };
  receiving_ = start(&LiveRecorder::receive);
  writing_ = start(&LiveRecorder::record);
}

LiveRecorder::~LiveRecorder() {
  stop();
}

bool LiveRecorder::has_failed() const {
  return failed_;
}

void LiveRecorder::finish() {
  stop();
  writing_.get();
  receiving_.get();
}

void LiveRecorder::stop() {
  feed_.stop();
  const std::lock_guard lock(mutex_);
  end_ = end_.value_or(Clock::now());
  changed_.notify_all();
}

void LiveRecorder::receive() {
  // Lists are small, so a recording that is slower than the game may fall a minute behind and
  // still lose nothing.
  constexpr size_t kMostWaiting = 3600;
  while (std::optional<VectorList> list = feed_.next_list(recording_->profile())) {
    const std::lock_guard lock(mutex_);
    if (lists_.size() < kMostWaiting) lists_.push_back({Clock::now(), std::move(*list)});
    changed_.notify_all();
  }
}

void LiveRecorder::record() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return end_ || !lists_.empty(); });
  const std::chrono::nanoseconds period =
      std::chrono::nanoseconds(std::chrono::seconds(1)) / recording_->frame_rate();
  // Half a period late, the jitter of lists that come at the same rate drops none.
  Clock::time_point due = lists_.empty() ? *end_ : lists_.front().arrival + period / 2;
  VectorList showing;
  for (bool first = !lists_.empty();; first = false, due += period) {
    changed_.wait_until(lock, due, [&] { return end_.has_value(); });
    if (end_ && due >= *end_ && !first) break;
    for (; !lists_.empty() && lists_.front().arrival <= due; lists_.pop_front()) {
      showing = std::move(lists_.front().list);
    }
    lock.unlock();
    recording_->present(showing);
    lock.lock();
  }
  lock.unlock();
  recording_->finish();
}

}  // namespace vecdoom::display
