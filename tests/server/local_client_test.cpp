#include "server/local_client.hpp"

#include <doctest/doctest.h>

#include <semaphore>

#include "server/station.hpp"

namespace vecdoom::test {
namespace {

struct Forwarding : Station {
  std::vector<VectorList> lists;
  std::counting_semaphore<> arrivals{0};
  std::atomic<bool> is_busy = false;
  server::LocalClient producer{maker};
  server::LocalClient viewer{maker};
  std::future<void> end = viewer.forward_lists(
      [&](const VectorList& list) {
        lists.push_back(list);
        arrivals.release();
      },
      [&] { return is_busy.load(); });
};

TEST_CASE_FIXTURE(Forwarding, "lists are asked for once, and forwarded until the client stops") {
  viewer.ask_again(fpga::stock_profile());
  for (int tic = 0; tic < 3; ++tic) {
    producer.send(scene_at(tic));
    REQUIRE(arrivals.try_acquire_for(std::chrono::minutes(1)));
    CHECK(lists.back() == list_at(tic));
  }
  viewer.stop();
  end.get();

  producer.send(scene_at(3));
  CHECK(producer.next_list(fpga::stock_profile()) == list_at(3));
  CHECK(lists.size() == 3);
}

TEST_CASE_FIXTURE(Forwarding,
                  "lists that are passed over do not come, but for one that is asked for") {
  viewer.ask_again(fpga::stock_profile());
  is_busy = true;
  for (int tic = 0; tic < 3; ++tic) {
    producer.send(scene_at(tic));
    CHECK(producer.next_list(fpga::stock_profile()) == list_at(tic));
  }
  viewer.ask_again(fpga::stock_profile());
  REQUIRE(arrivals.try_acquire_for(std::chrono::minutes(1)));
  viewer.stop();
  CHECK(lists == std::vector{list_at(2)});
}

TEST_CASE_FIXTURE(Forwarding, "a refusal ends the forwarding, with its reason") {
  Scene lost = scene_at(0);
  lost.map = Name("E9M9");
  viewer.send(lost);
  CHECK(refusal([&] { end.get(); }) == Mentions{"E9M9"});
}

}  // namespace
}  // namespace vecdoom::test
