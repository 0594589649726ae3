#include <doctest/doctest.h>

#include <future>
#include <list>
#include <numeric>

#include "base/tic.hpp"
#include "server/lockstep.hpp"
#include "server/station.hpp"

namespace vecdoom::test {
namespace {

using protocol::Producer;
using protocol::Subscriber;

TEST_CASE_FIXTURE(Station, "every subscriber gets the scene's list, over TCP or a Unix socket") {
  for (const std::string& address : {std::string("0"), socket}) {
    const server::Server server = serve({.address = address});
    CHECK(server.address().starts_with(address == "0" ? "127.0.0.1:" : socket));
    Producer producer(server.address());
    Subscriber first(server.address());
    Subscriber second(server.address());
    for (int tic = 0; tic < 3; ++tic) {
      producer.send(scene_at(tic));
      const VectorList expected = list_at(tic);
      REQUIRE(expected.vectors.size() > 20);
      CHECK(first.next_list() == expected);
      CHECK(second.next_list() == expected);
    }
  }
}

TEST_CASE_FIXTURE(Station, "each subscriber gets the frame in the form that it asks for") {
  const server::Server server = serve();
  Producer(socket).send(scene_at(1));
  const VectorList whole = Subscriber(socket).next_list().value();
  const VectorList thinned =
      Subscriber(socket).next_list(fpga::profile_of({.max_vectors = 20})).value();
  CHECK(thinned.vectors.size() <= 20);
  CHECK(std::accumulate(thinned.left_out.begin(), thinned.left_out.end(), thinned.vectors.size()) ==
        whole.vectors.size());
  CHECK(protocol::encode(Subscriber(socket).next_visibility().value()) ==
        protocol::encode(visibility_at(1)));
}

TEST_CASE_FIXTURE(Station, "subscribers of any size, precision and budget watch one game") {
  const server::Server server = serve();
  Producer(socket).send(scene_at(1));
  Subscriber resized(socket);
  for (const Profile& profile :
       {fpga::profile_of({.size = {800, 600}}),
        Profile{{{1920, 1080}, PixelShape::square}, 3, Colors::rgb},
        Profile{.viewport = {kDoomSize}, .subpixel_bits = 2, .density = 2, .max_vectors = 15}}) {
    CHECK(Subscriber(socket).next_list(profile) == list_at(1, profile));
    CHECK(resized.next_list(profile) == list_at(1, profile));
  }
  CHECK(refusal([&] { Subscriber(socket).next_list(Profile{.budget = {"etch"}}); }) ==
        Mentions{"no cost model named etch"});
  CHECK(refusal([&] { Subscriber(socket).next_list(fpga::profile_of({.max_vectors = 0})); }) ==
        Mentions{"max_vectors: 0 is outside"});
}

TEST_CASE_FIXTURE(Station, "a list comes in the version that was asked for") {
  const server::Server server = serve();
  Producer(socket).send(VectorList{.vectors = {{9, 17, 25, 33, 5}}, .subpixel_bits = 3});
  for (const auto& [version, identifier] : {std::pair{1, "VDVL"}, {2, "VDV2"}}) {
    protocol::Connection subscriber(socket);
    subscriber.send(protocol::encode(protocol::Request{.version = version}));
    const std::string message = subscriber.receive().value();
    CHECK(message.substr(8, 4) == identifier);
    CHECK(protocol::decode<VectorList>(message).vectors == std::vector<Vector>{{1, 2, 3, 4, 5}});
  }
}

/// Stands for a profile that takes as long to fit as the test likes.
struct HeldBudget : fit::Budget {
  explicit HeldBudget(Tape& held) : tape(held) {}
  bool fits(const VectorList& list) override {
    TapeRecorder(tape).present(list);
    return true;
  }
  Tape& tape;
};

TEST_CASE_FIXTURE(Station, "a costly peer delays no other output, and costs nothing when quiet") {
  Tape fitted;
  fitted.hold_each_list();
  const pipeline::Pipeline holding(
      game.resources, art, {[&](const Profile&) { return std::make_unique<HeldBudget>(fitted); }});
  {
    const server::Server server(hub, holding, {.address = socket});
    Subscriber costly(socket);
    costly.ask({.budget = {"held"}});
    hub->publish(scene_at(1));
    fitted.presented.acquire();

    Subscriber watcher(socket);
    delivery::Subscription player(hub, holding.for_another_thread());
    for (int tic = 2; tic < 5; ++tic) {
      hub->publish(scene_at(tic));
      CHECK(player.next({})->tic == tic);
      CHECK(watcher.next_list().value().tic == tic);
    }
    fitted.may_return.release(100);
    CHECK(costly.receive_list().value().tic == 1);
    hub->publish(scene_at(5));
    CHECK(Subscriber(socket).next_list(Profile{.density = 2}).value().tic == 5);
  }
  CHECK(fitted.tics() == std::vector{1});
}

TEST_CASE_FIXTURE(Station, "a game's socket refuses a peer that would draw on it") {
  const server::Server server = serve({.is_watch_only = true});
  hub->publish(scene_at(1));
  clock.advance(kTic);
  Producer intruder(socket);
  intruder.send(VectorList{.tic = 2});
  CHECK(refusal([&] { intruder.finish(); }) == Mentions{"is for watching"});
  CHECK(Subscriber(socket).next_list() == list_at(1));
}

TEST_CASE_FIXTURE(Station, "a producer may send visibility or a finished list") {
  const server::Server server = serve();
  Producer producer(socket);
  Subscriber subscriber(socket);
  producer.send(visibility_at(4));
  CHECK(subscriber.next_list() == list_at(4));
  const VectorList drawn{.vectors = {{1, 2, 3, 4, 5}}};
  producer.send(drawn);
  CHECK(subscriber.next_list() == drawn);
}

TEST_CASE_FIXTURE(Station,
                  "a slow subscriber gets the newest frame, and a stalled one holds up none") {
  const server::Server server = serve();
  Producer producer(socket);
  protocol::Connection stalled(socket);
  Subscriber slow(socket);
  std::list<Subscriber> others;
  while (others.size() < 14) others.emplace_back(socket);

  VectorList list{.vectors = std::vector<Vector>(3000, {1, 2, 3, 2, 5})};
  for (size_t i = 0; i < list.vectors.size(); ++i)
    list.vectors[i].y0 = list.vectors[i].y1 = i % 480;
  for (list.tic = 0; list.tic < 16; ++list.tic) {  // a megabyte, which no Unix socket buffers
    stalled.send(protocol::encode(protocol::Request{}));
    producer.send(list);
    for (Subscriber& other : others) CHECK(other.next_list().value().tic == list.tic);
    if (list.tic == 0) CHECK(slow.next_list().value().tic == 0);
  }
  CHECK(slow.next_list().value().tic == 15);
  CHECK(protocol::decode<VectorList>(stalled.receive().value()).vectors == list.vectors);
}

TEST_CASE_FIXTURE(Station, "a waiting subscriber wakes when it is stopped or the server goes") {
  std::optional<server::Server> server(std::in_place, hub, pipeline, server::Options{socket});
  Subscriber stopped(socket);
  Subscriber orphan(socket);
  auto first = std::async(std::launch::async, [&] { return stopped.next_list(); });
  auto second = std::async(std::launch::async, [&] { return orphan.next_list(); });
  stopped.stop();
  CHECK(!first.get());
  Subscriber silent(socket);
  Producer(socket).finish();  // so the server has accepted all who came before
  server.reset();
  CHECK(!second.get());
  CHECK(orphan.server_stopped());
  CHECK(!silent.receive_list());
  CHECK(silent.server_stopped());
  CHECK(!std::filesystem::exists(socket));
}

TEST_CASE_FIXTURE(Station, "lockstep skips no frame, and passes on a refusal") {
  server::Lockstep link(pipeline, fpga::stock_profile());
  for (const int tic : {0, 1, 2, 2, 0}) {
    for (const VectorList& copy : link.frame(scene_at(tic))) CHECK(copy == list_at(tic));
  }
  CHECK(
      refusal([&] { link.frame(Scene{.map = Name("E4M4")}); }).starts_with("there is no map E4M4"));
}

}  // namespace
}  // namespace vecdoom::test
