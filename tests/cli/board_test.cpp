#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {

TEST_CASE("board serves a host on its port, writes what it shows, and tidies up when stopped") {
  const User user;
  const Outcome outcome = user.shell(fmt::format(
      "'{0}' board --link port --png seen & board=$!\n"
      "while kill -0 $board && [ ! -e seen/000000.png ]; do sleep 0.05; done\n"
      "'{0}' replay walk.jsonl --iwad game.wad --file rooms.wad --headless --device port\n"
      "replayed=$?; kill $board; wait $board && exit $replayed",
      VECDOOM_PROGRAM));
  CHECK(outcome.status == 0);
  CHECK(outcome.out == Mentions{"no differing checksum"});
  CHECK_FALSE(std::filesystem::is_symlink(user.folder / "port"));
  // The test picture and the trace's one frame.
  CHECK(std::distance(std::filesystem::directory_iterator(user.folder / "seen"), {}) == 2);
}

TEST_CASE("board leaves a file alone that is in its link's way") {
  const User user;
  CHECK(complaint(user.vecdoom("board --link walk.jsonl")) == Mentions{"walk.jsonl"});
  CHECK(user.read("walk.jsonl") == User::kCamera);
}

TEST_CASE("board takes over the link that a killed board left") {
  const User user;
  create_symlink("gone", user.folder / "port");
  CHECK(user.vecdoom("board --link port --frames 1").status == 0);
}

}  // namespace vecdoom::test
