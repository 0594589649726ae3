#include "delivery/feeder.hpp"

#include <doctest/doctest.h>

#include "delivery/doubles.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

struct Fed : ManualSource {
  Tape tape;
  TapeRecorder output{tape};
};

TEST_CASE_FIXTURE(Fed, "an output that is held up skips to the newest list") {
  tape.hold_each_list();
  delivery::Feeder feeder(subscribe(), output);
  hub->publish(list_of_tic(1));
  tape.presented.acquire();
  for (int tic = 2; tic <= 9; ++tic) hub->publish(list_of_tic(tic));
  hub->close();
  tape.may_return.release(2);
  REQUIRE(feeder.wait(std::chrono::minutes(1)));
  CHECK(feeder.finish().skipped == 7);
  CHECK(tape.tics() == std::vector{1, 9});
  CHECK(tape.ending == "whole");
}

TEST_CASE_FIXTURE(Fed, "the output is finished when it fails, and when its source does") {
  tape.failing_tic = 2;
  std::string cause = "the disk is full";
  SUBCASE("the output") {
    hub->publish(list_of_tic(2));
  }
  SUBCASE("the source") {
    cause = "the engine died";
    hub->run_source([&] { fail("{}", cause); });
  }
  delivery::Feeder feeder(subscribe(), output);
  REQUIRE(feeder.wait(std::chrono::minutes(1)));
  CHECK(refusal([&] { feeder.finish(); }) == cause);
  CHECK(tape.ending == "whole");
}

TEST_CASE_FIXTURE(ManualSource, "a list from outside leaves a subscription in the output's form") {
  hub->publish(VectorList{.vectors = std::vector<Vector>(50, {0, 479, 639, 479, 17})});
  const Profile small{{{160, 92}, PixelShape::square}, 0, Colors::rgb, 1, 20};
  delivery::Subscription subscription = subscribe();
  const VectorList list = *subscription.next(small);
  CHECK(list.size == small.viewport.size);
  CHECK(list.colors == Colors::rgb);
  REQUIRE(!list.vectors.empty());
  CHECK(list.vectors.size() <= 20);
  for (const Vector& line : list.vectors) CHECK((line.x1 < 160 && line.y1 < 92));

  // With another profile the same frame comes again.
  CHECK(!subscription.has_next());
  CHECK(subscription.next({})->vectors.size() == 50);
}

TEST_CASE_FIXTURE(ManualSource,
                  "annotations are fitted with the frame, and no other output has them") {
  hub->publish(list_of_tic(1));
  const auto shared = std::make_shared<pipeline::Pipeline>(pipeline::Options{});
  delivery::Subscription annotated(hub, shared);
  delivery::Subscription plain(hub, shared);
  const auto add_dot = [](Drawing& drawing) { drawing.lines.push_back({{5, 5}, {5, 5}, {}}); };
  const VectorList& list = *annotated.next({.max_vectors = 1}, {}, add_dot);
  REQUIRE(list.vectors.size() == 1);
  CHECK(list.vectors[0].x0 == 5);
  CHECK(*plain.next({}) == list_of_tic(1));
}

}  // namespace
}  // namespace vecdoom::test
