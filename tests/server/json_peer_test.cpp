#include <doctest/doctest.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "server/station.hpp"

namespace vecdoom::test {
namespace {

/// All that the server says to a peer that sends `text` and no more.
std::string reply_to_text(const std::string& path, std::string_view text) {
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  const int peer = ::socket(AF_UNIX, SOCK_STREAM, 0);
  REQUIRE(::connect(peer, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
  ::send(peer, text.data(), text.size(), MSG_NOSIGNAL);
  ::shutdown(peer, SHUT_WR);
  std::string reply;
  for (char letter = 0; ::read(peer, &letter, 1) == 1;) reply += letter;
  ::close(peer);
  return reply;
}

TEST_CASE_FIXTURE(Station, "lines of JSON draw, however they are cut into packets") {
  const server::Server server = serve();
  protocol::Connection artist(socket);
  protocol::Subscriber subscriber(socket);

  artist.send(R"({"tic":1,"vectors":[{"x0":-90,"y0":10,"x1":9.6,"y1":10,"rgb":[255,0,0]}]})"
              "\r\n\n{\"map\":\"E1M1\",\"tic\":2,");
  CHECK(subscriber.next_list().value().vectors ==
        std::vector<Vector>{{0, 10, 10, 10, shade(Hue::red, 1)}});
  artist.send("\"x\":32,\"y\":64,\"angle\":2}\n");
  CHECK(subscriber.next_list().value() == list_at(2));

  // Longer than the first buffer, and with no line feed.
  CHECK(reply_to_text(socket, R"({"tic":3.0,)" + std::string(600'000, ' ') + R"("vectors":[]})")
            .empty());
  CHECK(subscriber.next_list().value().tic == 3);
}

TEST_CASE_FIXTURE(Station, "a peer of JSON is told in JSON why it is dropped") {
  const server::Server server = serve();
  CHECK(reply_to_text(socket, "{\"vectors\":[]}\n{\"vectors\":[{\"x9\":1}]}\n") ==
        "{\"reason\":\"line 2: unknown field: vectors[0].x9\"}\n");
  CHECK(reply_to_text(socket, "{\"vectors\":[") == Mentions{"line 1: ends early"});
  CHECK(reply_to_text(socket, '{' + std::string(5 << 20, ' ')) ==
        Mentions{"is over 4194304 bytes"});
  CHECK(reply_to_text(socket, "{\"vectors\":[]}\n").empty());
}

}  // namespace
}  // namespace vecdoom::test
