#include <doctest/doctest.h>

#include <list>
#include "server/station.hpp"

namespace vecdoom::test {
namespace {

/// Why the server drops a peer that sends `bytes`.
std::string dismissal(const std::string& address, std::string_view bytes,
                      bool then_hang_up = false) {
  protocol::Connection peer(address);
  peer.send(bytes);
  if (then_hang_up) peer.finish_sending();
  return refusal([&] { peer.receive(); });
}

TEST_CASE_FIXTURE(Station,
                  "a peer that sends rubbish is told why it is dropped, and others go on") {
  const server::Server server = serve();
  protocol::Producer producer(socket);
  protocol::Subscriber subscriber(socket);
  const std::string scene = protocol::encode(scene_at(0));
  const std::pair<std::string, std::string> offences[] = {
      {"GET / HTTP/1.1\r\n\r\n", "not a vecdoom message"},
      {i32s({1 << 30, 8}) + "VDSC", "a message of 1073741828 bytes is outside"},
      {scene.substr(0, 12) + std::string(scene.size() - 12, '\xff'), "the Scene is damaged"},
      {protocol::encode(Scene{.map = Name("E1M1"), .colormap = 99}), "colormap: 99 is outside"},
      {protocol::encode(Scene{.map = Name("E3M3")}), "there is no map E3M3"},

      {protocol::encode(protocol::Refusal{"no"}), "expected a Scene, found a Refusal"}};
  int tic = 0;
  for (const auto& [bytes, reason] : offences) {
    CHECK(dismissal(socket, bytes) == Mentions{"refused: " + reason});
    producer.send(scene_at(++tic));
    CHECK(subscriber.next_list().value().tic == tic);
  }
  CHECK(dismissal(socket, scene.substr(0, 20), true) == Mentions{"hung up in mid-message"});
  producer.send(scene_at(++tic));
  CHECK(subscriber.next_list().value().tic == tic);
}

TEST_CASE_FIXTURE(Station, "a scene that is refused, or too costly, leaves the last good frame") {
  const server::Server server = serve();
  Scene throng = scene_at(2);
  throng.things.emplace(
      20'000, Thing{.sprite = Name("BAR1"), .position = {Fixed::nearest(48), Fixed::nearest(64)}});
  const std::string good = protocol::encode(scene_at(1));
  CHECK(dismissal(socket, good + protocol::encode(Scene{.map = Name("E3M3")})) ==
        Mentions{"no map E3M3"});
  CHECK(protocol::Subscriber(socket).next_list() == list_at(1));
  CHECK(dismissal(socket, protocol::encode(throng)) == Mentions{"things: too costly to draw"});
  CHECK(protocol::Subscriber(socket).next_list() == list_at(1));
}

TEST_CASE_FIXTURE(Station, "large messages share a bounded memory, and give it back") {
  const server::Server server = serve({.buffer_bytes = 1 << 20});
  VectorList list{.vectors = std::vector<Vector>(30'000, {1, 2, 3, 2, 5})};
  REQUIRE(protocol::encode(list).size() > 600'000);
  protocol::Subscriber subscriber(socket);
  std::list<protocol::Producer> idle;
  for (list.tic = 0; list.tic < 3; ++list.tic) {
    idle.emplace_back(socket).send(list);
    CHECK(subscriber.next_list().value().tic == list.tic);
  }
  list.vectors.resize(60'000);
  CHECK(dismissal(socket, protocol::encode(list)) == Mentions{"the server's memory"});
}

TEST_CASE_FIXTURE(Station, "a silent peer and half a message run out of time; a pause does not") {
  const server::Server server = serve({.timeout = std::chrono::milliseconds(10)});
  const std::string scene = protocol::encode(scene_at(0));
  protocol::Connection producer(socket);
  producer.send(scene);
  protocol::Subscriber subscriber(socket);
  CHECK(subscriber.next_list().value().tic == 0);

  protocol::Connection silent(socket);
  protocol::Connection halting(socket);
  halting.send(protocol::encode(protocol::Request{protocol::Stream::visibility}) +
               scene.substr(0, 20));
  CHECK(halting.receive());
  while (!silent.wait_for_message({}) || !halting.wait_for_message(std::chrono::milliseconds(1))) {
    clock.advance(std::chrono::seconds(1));
    std::this_thread::yield();
  }
  CHECK(refusal([&] { silent.receive(); }) == Mentions{"no whole message came within 10 ms"});
  CHECK(refusal([&] { halting.receive(); }) == Mentions{"no whole message came within 10 ms"});

  for (const char byte : protocol::encode(scene_at(1))) producer.send({&byte, 1});
  CHECK(subscriber.next_list().value().tic == 1);
}

TEST_CASE_FIXTURE(Station, "a peer that does not read a large message gives its memory back") {
  const VectorList large{.vectors = std::vector<Vector>(50'000, {1, 2, 3, 2, 5})};
  const server::Server server = serve({.buffer_bytes = protocol::encode(large, 2).size() * 3 / 2,
                                       .timeout = std::chrono::milliseconds(10),
                                       .longest_fit = std::chrono::hours(1)});
  hub->publish(large);
  protocol::Subscriber stalled(socket);
  stalled.ask({});
  REQUIRE(stalled.wait_for_answer(std::chrono::minutes(1)));
  const auto watch = [&] { protocol::Subscriber(socket).next_list(Profile{}).value(); };
  CHECK(refusal(watch) == Mentions{"the server's memory"});
  clock.advance(std::chrono::seconds(1));
  while (refusal(watch) != "accepted") continue;
  CHECK(!stalled.receive_list());
}

TEST_CASE_FIXTURE(Station, "a profile that takes too long to fit is refused by name") {
  const server::Server server = serve({.longest_fit = {}});
  hub->publish(scene_at(1));
  CHECK(refusal([&] {
          protocol::Subscriber(socket).next_list(fpga::profile_of({.max_vectors = 20}));
        }) == Mentions{"profile: fitting one frame to the budget icebreaker takes over 0 ms"});
  CHECK(protocol::Subscriber(socket).next_list() == list_at(1));
}

TEST_CASE_FIXTURE(Station, "a peer past the limit is refused, until another has left") {
  const server::Server server = serve({.max_peers = 2});
  protocol::Producer producer(socket);
  protocol::Subscriber subscriber(socket);
  CHECK(dismissal(socket, "") == Mentions{"its limit of 2 peers"});
  producer.send(scene_at(3));
  producer.finish();
  CHECK(protocol::Subscriber(socket).next_list().value().tic == 3);
}

TEST_CASE_FIXTURE(Station, "a producer learns why it was dropped") {
  const server::Server server = serve();
  protocol::Producer producer(socket);
  CHECK(refusal([&] {
          while (true) producer.send(Scene{.map = Name("E1M1"), .extralight = 17});
        }) == Mentions{"refused: extralight: 17"});
}

TEST_CASE_FIXTURE(Station, "an address that cannot be used is named, and nothing there is harmed") {
  const auto listening = [&](const std::string& address) {
    return refusal([&] { const server::Server other(hub, pipeline, {address}); });
  };
  CHECK(refusal([&] { protocol::Subscriber{socket}; }) == Mentions{"is `vecdoom serve` running"});
  for (const char* address : {"", "socket", "65536", "127.0.0.1:"}) {
    CHECK(listening(address) == Mentions{"is not an address"});
  }
  CHECK(listening(folder.write("notes", "precious")) == Mentions{"notes: cannot listen"});
  CHECK(exists(folder / "notes"));
  CHECK(listening(folder / std::string(200, 'x')) == Mentions{"cannot listen"});

  const server::Server server = serve();
  CHECK(listening(socket) == Mentions{"socket: cannot listen"});
  protocol::Producer(socket).send(scene_at(1));
  CHECK(protocol::Subscriber(socket).next_list());
}

}  // namespace
}  // namespace vecdoom::test
