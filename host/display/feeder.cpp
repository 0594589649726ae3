#include "display/feeder.hpp"

#include <utility>

namespace vecdoom::display {

Feeder::Feeder(fpga::Device& device, Sink sink)
    : device_(device), sink_(std::move(sink)), thread_([this](const std::stop_token& stop) {
        try {
          feed(stop);
        } catch (const std::exception&) {
          const std::lock_guard lock(mutex_);
          failure_ = std::current_exception();
          changed_.notify_all();
        }
      }) {}

void Feeder::offer(VectorList list) {
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (waiting_) ++skipped_;
  waiting_ = std::move(list);
  changed_.notify_all();
}

void Feeder::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return failure_ || (idle_ && !waiting_); });
  if (failure_) std::rethrow_exception(failure_);
}

size_t Feeder::skipped() const {
  const std::lock_guard lock(mutex_);
  return skipped_;
}

// A push returns the outcome of the list before it; a flush, that of the last.
void Feeder::feed(const std::stop_token& stop) {
  // Waiting for a board's outcome would cost the next list its video frame. A simulated device
  // keeps no such time, and its picture is wanted at once.
  constexpr std::chrono::milliseconds kBoardPatience{50};
  std::chrono::milliseconds patience{};

  std::optional<VectorList> showing;
  while (!stop.stop_requested()) {
    std::optional<VectorList> next = showing ? take_within(stop, patience) : take_when_idle(stop);
    if (!next && !showing) continue;
    std::optional<fpga::Shown> shown = next ? device_.push(*next) : device_.flush();
    if (shown && showing) {
      patience = shown->picture ? std::chrono::milliseconds() : kBoardPatience;
      sink_(*showing, std::move(*shown));
    }
    showing = std::move(next);
  }
}

std::optional<VectorList> Feeder::take_within(const std::stop_token& stop,
                                              std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop, patience, [&] { return waiting_.has_value(); });
  return std::exchange(waiting_, std::nullopt);
}

std::optional<VectorList> Feeder::take_when_idle(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  idle_ = true;
  changed_.notify_all();
  changed_.wait(lock, stop, [&] { return waiting_.has_value(); });
  idle_ = false;
  return std::exchange(waiting_, std::nullopt);
}

}  // namespace vecdoom::display
