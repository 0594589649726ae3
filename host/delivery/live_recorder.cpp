#include "delivery/live_recorder.hpp"

#include "base/interrupt.hpp"
#include "base/thread_name.hpp"

namespace vecdoom::delivery {

LiveRecorder::LiveRecorder(Source& source, std::unique_ptr<Recording> recording, WarningSink warn,
                           size_t queue_bytes)
    : recording_(std::move(recording)),
      subscription_(source.subscribe(*recording_)),
      clock_(subscription_.clock()),
      warn_(std::move(warn)),
      queue_bytes_(queue_bytes),
      receiving_(start("record frames", &LiveRecorder::receive)),
      writing_(start("record file", &LiveRecorder::record)) {}

std::future<void> LiveRecorder::start(const char* thread_name, void (LiveRecorder::*work)()) {
  return std::async(std::launch::async, [this, thread_name, work] {
    name_this_thread(thread_name);
    try {
      (this->*work)();
    } catch (const std::exception&) {
      stop(Ending::cut_short);
      has_failed_ = true;
      throw;
    }
  });
}

void LiveRecorder::stop(Ending ending) {
  stop_.request_stop();
  const std::lock_guard lock(mutex_);
  if (end_) return;
  end_ = clock_.now();
  ending_ = ending;
  changed_.notify_all();
}

void LiveRecorder::finish() {
  receiving_.wait();
  writing_.get();
  receiving_.get();
}

void LiveRecorder::receive() {
  // A recording that ends as soon as it starts, as that of one drawing does, still gets its list.
  bool has_any = false;
  while (!subscription_.has_ended()) {
    const bool is_stopping = stop_.stop_requested();
    if (is_stopping && (has_any || !subscription_.has_next())) break;
    const VectorList* list = subscription_.next(
        recording_->profile(), is_stopping ? std::stop_token() : stop_.get_token());
    if (list != nullptr) enqueue(*list);
    has_any |= list != nullptr;
  }
}

void LiveRecorder::enqueue(const VectorList& list) {
  TimedList timed{clock_.now(), list};
  const std::lock_guard lock(mutex_);
  if (!queue_.empty() && queued_bytes_ + timed.bytes() > queue_bytes_) {
    ++lost_;
    return;
  }
  queued_bytes_ += timed.bytes();
  queue_.push_back(std::move(timed));
  if (queue_.size() == 1) changed_.notify_all();
}

void LiveRecorder::record() {
  bool has_any = false;
  try {
    has_any = present_at_rate();
  } catch (const std::exception&) {
    try {
      recording_->finish_early();
    } catch (const std::exception&) {
      // The first error is the one that names the cause.
    }
    throw;
  }

  std::unique_lock lock(mutex_);
  const size_t lost = lost_;
  const Ending ending = ending_;
  lock.unlock();
  if (lost > 0) {
    warn_(fmt::format(
        "{} frames are missing from a recording, which stands still there: writing it fell too far "
        "behind. Use a smaller --size, or keep a trace with --record and render that later",
        lost));
  }
  if (ending == Ending::cut_short) return recording_->finish_early();
  if (has_any) return recording_->finish();
  warn_("no frame came, so nothing was recorded");
  recording_->finish_early();
}

bool LiveRecorder::present_at_rate() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return end_ || !queue_.empty(); });
  if (queue_.empty()) {
    lock.unlock();
    receiving_.wait();  // for a first list that is being drawn
    lock.lock();
    if (queue_.empty()) return false;
  }

  const Duration period = Duration(std::chrono::seconds(1)) / recording_->frame_rate();
  // Sampling half a period late means that jitter drops none of the lists that come at this rate.
  TimePoint due = queue_.front().arrival + period / 2;
  VectorList showing;
  for (bool is_first = true;; is_first = false, due += period) {
    while (!end_ && clock_.now() < due) clock_.wait_until(changed_, lock, due);
    if (end_ && due >= *end_ && !is_first) return true;
    for (; !queue_.empty() && queue_.front().arrival <= due; queue_.pop_front()) {
      queued_bytes_ -= queue_.front().bytes();
      showing = std::move(queue_.front().list);
    }
    lock.unlock();
    recording_->present(showing);
    note_progress();
    lock.lock();
  }
}

}  // namespace vecdoom::delivery
