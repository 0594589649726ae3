#include "delivery/live_recorder.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "delivery/doubles.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

using delivery::Ending;
using delivery::LiveRecorder;

struct Recorded : ManualSource {
  static constexpr std::chrono::milliseconds kPeriod{100};

  LiveRecorder start(size_t queue_bytes = LiveRecorder::kDefaultQueueBytes) {
    return {*this, std::make_unique<TapeRecorder>(tape),
            [this](const std::string& warning) { warnings += warning; }, queue_bytes};
  }

  /// Returns once the recorder has queued the list, and waits for the next.
  void publish(int tic) {
    hub->publish(list_of_tic(tic));
    while (hub->has_next(UINT64_MAX)) std::this_thread::yield();  // until it has taken the list
    const int waits = clock.waits_of(tape.asking_thread);
    while (clock.waits_of(tape.asking_thread) == waits) std::this_thread::yield();
  }

  Tape tape;
  std::string warnings;
};

TEST_CASE_FIXTURE(Recorded, "a recording gets the list that was showing at each of its moments") {
  LiveRecorder recorder = start();
  publish(1);
  clock.advance(3 * kPeriod);
  publish(2);
  publish(3);
  clock.advance(2 * kPeriod);
  recorder.stop(Ending::whole);
  recorder.finish();
  CHECK(tape.tics() == std::vector{1, 1, 1, 3, 3});
  CHECK(tape.ending == "whole");
  CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(Recorded, "a recording that falls behind holds a bounded queue, and says so") {
  tape.hold_each_list();
  LiveRecorder recorder = start(1);
  publish(1);
  clock.advance(kPeriod);
  tape.presented.acquire();
  for (int tic = 2; tic <= 8; ++tic) publish(tic);
  tape.may_return.release(100);
  clock.advance(kPeriod);
  recorder.stop(Ending::whole);
  recorder.finish();
  CHECK(tape.tics() == std::vector{1, 2});
  CHECK(warnings == Mentions{"6 frames are missing"});
  CHECK(warnings == Mentions{"--size"});
}

TEST_CASE_FIXTURE(Recorded, "a recording that is cut short is finished early") {
  SUBCASE("when its source fails") {
    LiveRecorder recorder = start();
    publish(1);
    hub->run_source([] { fail("the engine died"); });
    CHECK(refusal([&] { recorder.finish(); }) == "the engine died");
    CHECK(tape.tics() == std::vector{1});
  }
  SUBCASE("when it fails itself") {
    tape.failing_tic = 1;
    LiveRecorder recorder = start();
    publish(1);
    clock.advance(kPeriod);
    CHECK(refusal([&] { recorder.finish(); }) == "the disk is full");
  }
  SUBCASE("when it is destroyed") {
    const LiveRecorder recorder = start();
    publish(1);
  }
  SUBCASE("when no frame came") {
    LiveRecorder recorder = start();
    recorder.stop(Ending::whole);
    recorder.finish();
    CHECK(warnings == Mentions{"nothing was recorded"});
  }
  CHECK(tape.ending == "early");
}

}  // namespace
}  // namespace vecdoom::test
