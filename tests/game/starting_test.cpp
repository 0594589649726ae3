#include <doctest/doctest.h>

#include "game/playthrough.hpp"
#include "sources/game/launcher/iwad_choice.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {

TEST_CASE("the IWAD follows from the maps, or else from the map or demo asked for") {
  const ScratchFolder folder;
  const std::vector episodic{folder.write("e.wad", two_rooms("E3M2").bytes())};
  const std::vector numbered{folder.write("m.wad", two_rooms("MAP07").bytes())};
  CHECK(game::choose_iwad(episodic, "3").filename() == "freedoom1.wad");
  CHECK(game::choose_iwad(numbered).filename() == "freedoom2.wad");
  CHECK(game::choose_iwad({}).filename() == "freedoom1.wad");
  CHECK(game::choose_iwad({}, "7").filename() == "freedoom2.wad");
  CHECK(game::choose_iwad({}, "", folder.write("a.lmp", still_demo(17))).filename() ==
        "freedoom2.wad");
}

TEST_CASE("a title demo that no engine can read does not end the game") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom1.wad");
  options.wads.push_back(
      folder.write("mod.wad", WadFile().add("DEMO1", "Thanks for playing!").bytes()));
  for (const char* engine : {"", "dsda-doom"}) {
    options.engine = engine;
    CHECK(refusal([&] { Playthrough(options).run(185); }) == "accepted");
  }
}

TEST_CASE("an unknown texture on one of Boom's control lines does not end the game") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  WadFile mod = arena("MAP01", {{}}, "NOWHERE");
  mod["LINEDEFS"].replace(6, 4, i16s({242, 9}));
  options.wads.push_back(folder.write("mod.wad", mod.bytes()));
  options.engine.clear();
  options.warp = "1";
  Playthrough play(options);
  play.run(3);
  CHECK(play.scene().complevel == 9);
}

TEST_CASE("advice is given only where it helps") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom1.wad");
  WadFile mod = arena("E1M1");
  options.warp = "E1M1";
  std::string words;
  bool advises_crispy = false;
  SUBCASE("a map of the other game") {
    mod = arena("MAP01");
    options.warp = "MAP01";
    words = "use --iwad freedoom2.wad";
  }
  SUBCASE("a sprite that stops both engines") {
    mod.add("SS_START").add("BAR1C1", patch_lump(noise({8, 8}, 1))).add("SS_END");
    words = "BAR1 frame C is missing rotations";
  }
  SUBCASE("a limit that Crispy Doom lifts") {
    constexpr size_t kLineSize = 14, kSpecial = 6;
    const std::string scroller =
        mod["LINEDEFS"].substr(0, kLineSize).replace(kSpecial, 2, i16s({48}));
    for (int i = 0; i < 65; ++i) mod["LINEDEFS"] += scroller;
    words = "Too many scrolling";
    advises_crispy = true;
  }
  options.wads.push_back(folder.write("mod.wad", mod.bytes()));
  const std::string message = refusal([&] { Playthrough(options).run(3); });
  CHECK(message == Mentions{words});
  CHECK((message == Mentions{"crispy"}) == advises_crispy);
}

}  // namespace vecdoom::test
