#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

TEST_CASE_FIXTURE(User, "exported art draws the same frame, and edited art another") {
  REQUIRE(vecdoom("art --iwad game.wad").status == 0);
  CHECK(read("art/sheets/000000.png").starts_with("\x89PNG"));
  REQUIRE(render("walk.jsonl --vectors traced.jsonl").status == 0);
  CHECK(render("walk.jsonl --art art --vectors same.jsonl").err.find("warning") ==
        std::string::npos);
  CHECK(read("same.jsonl") == read("traced.jsonl"));

  const std::string edited = "<svg><circle cx='16' cy='64' r='12' stroke='red'/></svg>";
  folder.write("art/textures/WALL.svg", edited);
  REQUIRE(render("walk.jsonl --art art --vectors edited.jsonl").status == 0);
  CHECK(read("edited.jsonl") != read("traced.jsonl"));

  CHECK(vecdoom("art wall --iwad game.wad").err == Mentions{"--force"});
  CHECK(complaint(vecdoom("art wall --iwad game.wad --force --art ./art/")) ==
        Mentions{"would overwrite"});
  CHECK(read("art/textures/WALL.svg") == edited);
  CHECK(vecdoom("art wall --iwad game.wad --force").status == 0);
  CHECK(read("art/textures/WALL.svg") != edited);
}

TEST_CASE_FIXTURE(User, "art exports what is named, and tells of a name that matches nothing") {
  REQUIRE(vecdoom("art 'bar*' FLOOR --iwad game.wad -o mine").status == 0);
  CHECK(shell("find mine -name '*.svg' | sort").out ==
        "mine/flats/FLOOR.svg\nmine/sprites/BAR1A0.svg\n");
  CHECK(complaint(vecdoom("art TROOA1 --iwad game.wad")) == Mentions{"TROOA1"});
  CHECK(complaint(render("walk.jsonl --art nowhere")) == Mentions{"nowhere"});
}

}  // namespace
}  // namespace vecdoom::test
