#include "sources/trace/trace_source.hpp"

#include <doctest/doctest.h>

#include "base/tic.hpp"
#include "delivery/doubles.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

struct Screening {
  /// The tics of the first frames of a file, to an output that takes each as it comes.
  std::vector<int> tics_of(std::string_view lines, Looping looping, size_t most) {
    TraceSource source(folder.write("lists.jsonl", lines), looping, pipeline, {}, clock);
    delivery::Subscription subscription = source.subscribe(output);
    std::vector<int> tics;
    while (tics.size() < most && !subscription.has_ended()) {
      const VectorList* list = subscription.next({});
      if (list == nullptr) continue;
      tics.push_back(list->tic);
      clock.advance(kTic);
    }
    return tics;
  }

  const std::string one = "{\"tic\":1,\"vectors\":[]}\n";
  const std::string two = one + "{\"tic\":2,\"vectors\":[]}\n";
  ScratchFolder folder;
  ManualClock clock;
  pipeline::Pipeline pipeline{pipeline::Options{}};
  Tape tape;
  TapeRecorder output{tape};
};

TEST_CASE_FIXTURE(Screening, "a trace gives a frame a tic, and ends or loops") {
  CHECK(tics_of(two, Looping::never, 5) == std::vector{1, 2});
  CHECK(tics_of(two, Looping::lone_frame, 5) == std::vector{1, 2});
  CHECK(tics_of(one, Looping::lone_frame, 3) == std::vector{1, 1, 1});
  CHECK(tics_of(two, Looping::always, 5) == std::vector{1, 2, 1, 2, 1});
}

TEST_CASE_FIXTURE(Screening, "a bad frame ends a trace, with its place") {
  CHECK(refusal([&] { tics_of(two + "{\"tac\":3}\n", Looping::never, 5); }) == Mentions{"line 3"});
}

}  // namespace
}  // namespace vecdoom::test
