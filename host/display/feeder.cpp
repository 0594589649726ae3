#include "display/feeder.hpp"
#include "base/thread_name.hpp"

#include <utility>

namespace vecdoom::display {

Feeder::Feeder(Output& output, size_t most)
    : output_(output), most_(most), thread_([this](const std::stop_token& stop) {
        name_this_thread("output");
        try {
          feed(stop);
        } catch (const std::exception&) {
          const std::lock_guard lock(mutex_);
          failure_ = std::current_exception();
        }
      }) {}

void Feeder::offer(VectorList list) {
  const std::lock_guard lock(mutex_);
  if (waiting_ && presented_ < most_) ++skipped_;
  waiting_ = std::move(list);
  changed_.notify_all();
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
  std::unique_lock lock(mutex_);
  const auto unlocked = [&](auto action) {
    lock.unlock();
    action();
    lock.lock();
  };
  while (presented_ < most_) {
    changed_.wait(lock, stop, [&] { return waiting_ || finishing_; });
    if (stop.stop_requested()) return;
    if (!waiting_) break;
    const VectorList list = *std::exchange(waiting_, std::nullopt);
    unlocked([&] { output_.present(list); });
    ++presented_;
    if (!waiting_) unlocked([&] { output_.idle(); });
  }
  unlocked([&] { output_.finish(); });
}

}  // namespace vecdoom::display
