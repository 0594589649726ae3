#pragma once

// Stand-ins for a clock, a source and a recording.

#include <atomic>
#include <map>
#include <semaphore>
#include <thread>

#include "delivery/source.hpp"
#include "outputs/cost_models/cost_models.hpp"

namespace vecdoom::test {

/// Stands still until it is advanced.
class ManualClock : public delivery::Clock {
 public:
  delivery::TimePoint now() const override { return now_; }
  void advance(delivery::Duration step) { now_ = now() + step; }

  void wait_until(std::condition_variable& changed, std::unique_lock<std::mutex>& lock,
                  delivery::TimePoint /*deadline*/) override {
    count_wait();
    changed.wait_for(lock, std::chrono::milliseconds(1));
  }

  /// Goes on rising for as long as that thread waits for the clock.
  int waits_of(std::thread::id thread) {
    const std::lock_guard counting(mutex_);
    return waits_[thread];
  }

 private:
  void count_wait() {
    const std::lock_guard counting(mutex_);
    ++waits_[std::this_thread::get_id()];
  }

  std::mutex mutex_;
  std::map<std::thread::id, int> waits_;
  std::atomic<delivery::TimePoint> now_{delivery::TimePoint(std::chrono::hours(1))};
};

/// For a test of one thread: waiting takes no time, and moves the clock to the deadline.
class JumpingClock : public ManualClock {
 public:
  void wait_until(std::condition_variable& /*changed*/, std::unique_lock<std::mutex>& /*lock*/,
                  delivery::TimePoint deadline) override {
    advance(deadline - now());
  }
};

inline VectorList list_of_tic(int tic) {
  return {.tic = tic, .vectors = {{0, 0, 300, static_cast<int16_t>(tic % 400), 17}}};
}

/// The test publishes lists itself.
struct ManualSource : delivery::Source {
  delivery::Subscription subscribe(const Output& /*output*/) override { return subscribe(); }
  delivery::Subscription subscribe() const {
    return {hub, std::make_shared<pipeline::Pipeline>(pipeline::Options{budget_for})};
  }
  void stop() override { is_stopped = true; }
  bool ends_by_itself() const override { return is_finite; }

  ManualClock clock;
  std::shared_ptr<delivery::FrameHub> hub =
      std::make_shared<delivery::FrameHub>(delivery::Pacing{}, clock);
  bool is_finite = false;
  bool is_stopped = false;
};

/// What an output was given. Read it after `presented` or once the output's thread has ended.
struct Tape {
  std::vector<VectorList> lists;
  std::string ending;
  std::counting_semaphore<> presented{0};
  /// Each present() waits for this after it has released `presented`.
  std::counting_semaphore<> may_return{10'000};
  std::atomic<std::thread::id> asking_thread;  // which asked for the profile last
  int failing_tic = -1;

  void hold_each_list() {
    while (may_return.try_acquire()) continue;
  }

  std::vector<int> tics() const {
    std::vector<int> all;
    all.reserve(lists.size());
    for (const VectorList& list : lists) all.push_back(list.tic);
    return all;
  }
};

class TapeRecorder : public Recording {
 public:
  explicit TapeRecorder(Tape& tape) : tape_(tape) {}

  Profile profile() const override {
    tape_.asking_thread = std::this_thread::get_id();
    return {};
  }
  int frame_rate() const override { return 10; }

  void present(const VectorList& list) override {
    if (list.tic == tape_.failing_tic) fail("the disk is full");
    tape_.lists.push_back(list);
    tape_.presented.release();
    tape_.may_return.acquire();
  }
  void finish() override { tape_.ending += "whole"; }
  void finish_early() override { tape_.ending += "early"; }

 private:
  Tape& tape_;
};

}  // namespace vecdoom::test
