#include "display/feeder.hpp"

#include <utility>

#include "base/thread_name.hpp"
#include "base/tic.hpp"

namespace vecdoom::display {

Feeder::Feeder(Output& output, size_t most, std::function<void(VectorList&)> annotate,
               std::function<void()> ask)
    : output_(output),
      most_(most),
      annotate_(std::move(annotate)),
      ask_(std::move(ask)),
      thread_([this](const std::stop_token& stop) {
        name_this_thread("output");
        try {
          feed(stop);
        } catch (const std::exception&) {
          const std::lock_guard lock(mutex_);
          failure_ = std::current_exception();
        }
      }) {}

void Feeder::offer(const VectorList& list) {
  std::unique_lock lock(mutex_);
  if (std::exchange(is_waiting_, true) && presented_ < most_) ++skipped_;
  newest_ = list;
  newest_was_passed_over_ = false;
  lock.unlock();
  changed_.notify_all();
}

bool Feeder::passes_over(Clock::time_point now) {
  // With a margin of one frame, an output whose pace wavers would often wait for its list.
  constexpr auto kMargin = 2 * kFramePeriod;
  const std::lock_guard lock(mutex_);
  if (now + kMargin >= busy_until_) return false;
  ++skipped_;
  newest_was_passed_over_ = true;
  return true;
}

bool Feeder::is_done() const {
  const std::lock_guard lock(mutex_);
  return failure_ || presented_ == most_;
}

void Feeder::finish() {
  std::unique_lock lock(mutex_);
  finishing_ = true;
  changed_.notify_all();
  lock.unlock();
  thread_.join();
  if (failure_) std::rethrow_exception(failure_);
}

size_t Feeder::presented() const {
  const std::lock_guard lock(mutex_);
  return presented_;
}

size_t Feeder::skipped() const {
  const std::lock_guard lock(mutex_);
  return skipped_;
}

void Feeder::feed(const std::stop_token& stop) {
  const std::stop_callback wake(stop, [this] {
    const std::lock_guard lock(mutex_);
    changed_.notify_all();
  });
  std::unique_lock lock(mutex_);
  const auto unlocked = [&](const auto& action) {
    lock.unlock();
    action();
    lock.lock();
  };
  VectorList list;
  Clock::duration last_took{};
  while (presented_ < most_) {
    changed_.wait(lock, [&] { return is_waiting_ || finishing_ || stop.stop_requested(); });
    if (stop.stop_requested()) return;
    if (!std::exchange(is_waiting_, false)) break;
    std::swap(list, newest_);
    const Clock::time_point began = Clock::now();
    busy_until_ = began + last_took;
    unlocked([&] {
      annotate_(list);
      output_.present(list);
    });
    ++presented_;
    last_took = Clock::now() - began;
    busy_until_ = {};
    if (is_waiting_) continue;
    if (std::exchange(newest_was_passed_over_, false)) {
      --skipped_;
      unlocked(ask_);
    } else {
      unlocked([&] { output_.idle(); });
    }
  }
  unlocked([&] { output_.finish(); });
}

}  // namespace vecdoom::display
