#include <doctest/doctest.h>

#include "game/playthrough.hpp"
#include "sources/game/launcher/engine_choice.hpp"
#include "sources/game/launcher/iwad_choice.hpp"
#include "support/node_formats.hpp"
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

TEST_CASE("the engine follows from what the maps need") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  options.engine.clear();
  std::string news;
  options.notify = [&](const std::string& text) { news = text; };
  WadFile map = arena("MAP01");
  std::string need;
  SUBCASE("nothing") {}
  SUBCASE("extended nodes") {
    map = with_nodes_as(NodeFormat::compressed, two_rooms("MAP01"));
    need = "MAP01 has extended nodes";
  }
  SUBCASE("a texture") {
    map["SIDEDEFS"].replace(4, 8, names({"NOWHERE"}));
    need = "MAP01 names a texture that the WADs lack";
  }
  SUBCASE("a blockmap") {
    map["BLOCKMAP"].clear();
    need = "MAP01 has no blockmap";
  }
  options.wads.push_back(folder.write("mod.wad", map.bytes()));
  CHECK(game::choose_engine(options, load_wads(options.wads)).filename() ==
        kBothEngines[need.empty() ? 0 : 1]);
  CHECK(news == Mentions{need});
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
