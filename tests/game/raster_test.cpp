#include <doctest/doctest.h>

#include <cstdlib>

#include "game/frame_tally.hpp"
#include "game/playthrough.hpp"

namespace vecdoom::test {
namespace {

/// Four bytes for each player and tic, between a header and an end mark.
int tics_in(const wad::Lump& demo) {
  constexpr size_t kHeader = 13, kPlayers = 9;
  const auto players = std::ranges::count(demo.bytes.subspan(kPlayers, 4), 1);
  return static_cast<int>((demo.bytes.size() - kHeader - 1) / (4 * players));
}

void compare_demo(const std::string& iwad, const std::string& demo, Tally& total) {
  game::Options options = options_for(iwad);
  options.demo = demo;
  Playthrough play(options);
  Tally tally;
  int tics = 0;
  while (play.step()) {
    REQUIRE(play.scene().tic == ++tics);
    REQUIRE(!play.scene().map.empty());
    if (play.tic().frame.pixels.empty()) continue;
    const int differing = play.differing_pixels();
    tally.add(differing);
    total.add(differing);
  }
  tally.print(iwad + " " + demo);
  CHECK(tics == tics_in(play.resources().archive().require(Name(demo))));
  CHECK(tally.frames == tics - 1);
}

/// Crispy Doom also puts puffs where bullets hit a floor, and so numbers later things otherwise.
std::vector<Thing> lasting_things(const Scene& scene) {
  std::vector<Thing> things = scene.things.value();
  std::erase_if(things, [](const Thing& thing) { return thing.sprite == Name("PUFF"); });
  for (Thing& thing : things) thing.id = 0;
  return things;
}

}  // namespace

TEST_CASE("a demo gives one scene a tic, and our raster of each is the game's own frame") {
  Tally total;
  const bool all_demos = std::getenv("VECDOOM_ALL_DEMOS") != nullptr;
  if (!all_demos) {
    compare_demo("freedoom2.wad", "demo1", total);  // short in every version of Freedoom
  } else {
    for (const char* iwad : {"freedoom1.wad", "freedoom2.wad"}) {
      for (const char* demo : {"demo1", "demo2", "demo3", "demo4"}) compare_demo(iwad, demo, total);
    }
    total.print("all");
  }
  CHECK(total.percent_equal() >= 99.9995);
  CHECK(total.exact_frames * 100 >= total.frames * 92);
  if (!all_demos) CHECK(total.worst_frame <= 32);
}

TEST_CASE("the other engines give the scenes that Chocolate Doom gives") {
  game::Options options = options_for("freedoom2.wad");
  options.demo = "demo1";
  Playthrough chocolate(options);
  SUBCASE("Crispy Doom") {
    options.engine = "crispy";
  }
  SUBCASE("dsda-doom") {
    options.engine = "dsda";
  }
  Playthrough other(options);

  for (int tic = 1; tic <= 300; ++tic) {
    CAPTURE(tic);
    chocolate.run(1);
    other.run(1);
    const Scene& expected = chocolate.scene();
    const Scene& scene = other.scene();
    REQUIRE(scene.position == expected.position);
    REQUIRE(scene.z == expected.z);
    REQUIRE(scene.angle == expected.angle);
    REQUIRE(scene.sectors == expected.sectors);
    REQUIRE(lasting_things(scene) == lasting_things(expected));
    REQUIRE(scene.overlay.hud == expected.overlay.hud);
    REQUIRE(scene.overlay.screen == Screen{});
    REQUIRE(scene.weapon.size() == expected.weapon.size());
  }
}

}  // namespace vecdoom::test
