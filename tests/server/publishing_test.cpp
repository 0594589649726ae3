#include <doctest/doctest.h>

#include <future>
#include <list>
#include <numeric>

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
      const VectorList expected = twin.frame(scene_at(tic));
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
  const VectorList thinned = Subscriber(socket).next_list({{.max_vectors = 20}}).value();
  CHECK(thinned.vectors.size() <= 20);
  CHECK(std::accumulate(thinned.left_out.begin(), thinned.left_out.end(), thinned.vectors.size()) ==
        whole.vectors.size());
  CHECK(protocol::encode(Subscriber(socket).next_visibility().value()) ==
        protocol::encode(twin.render(scene_at(1))));
}

TEST_CASE_FIXTURE(Station, "a producer may send visibility or a finished list") {
  const server::Server server = serve();
  Producer producer(socket);
  Subscriber subscriber(socket);
  producer.send(twin.render(scene_at(4)));
  CHECK(subscriber.next_list() == twin.frame(scene_at(4)));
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
  std::optional<server::Server> server(std::in_place, pipeline, server::Options{socket});
  Subscriber stopped(socket);
  Subscriber orphan(socket);
  auto first = std::async(std::launch::async, [&] { return stopped.next_list(); });
  auto second = std::async(std::launch::async, [&] { return orphan.next_list(); });
  stopped.stop();
  CHECK(!first.get());
  server.reset();
  CHECK(!second.get());
  CHECK(!std::filesystem::exists(socket));
}

TEST_CASE_FIXTURE(Station, "lockstep skips no frame, and passes on a refusal") {
  server::Lockstep link(pipeline, {});
  for (const int tic : {0, 1, 2, 2, 0}) {
    for (const VectorList& copy : link.frame(scene_at(tic)))
      CHECK(copy == twin.frame(scene_at(tic)));
  }
  CHECK(refusal([&] { link.frame({.map = Name("E4M4")}); }).starts_with("there is no map E4M4"));
}

}  // namespace
}  // namespace vecdoom::test
