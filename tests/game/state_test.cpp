#include <doctest/doctest.h>

#include "base/files.hpp"
#include "game/playthrough.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

struct Mod {
  void add(const WadFile& file) {
    options.wads.push_back(folder.write(fmt::format("{}.wad", options.wads.size()), file.bytes()));
  }

  /// Calls `check` with a game of each engine, a few tics in.
  void with_each_engine(const std::function<void(Playthrough&)>& check) {
    for (const char* engine : kAllEngines) {
      INFO(std::string(engine));
      options.engine = engine;
      Playthrough play(options);
      play.run(5);
      check(play);
    }
  }

  ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
};

constexpr Placed kAtTheExit{.x = 230};

void leave_level(Playthrough& play) {
  play.press({"E"});
  REQUIRE(play.run_until([](const Scene& scene) { return scene.map.empty(); }));
  for (int press = 0; press < 50 && play.scene().map.empty(); ++press) play.press({"E"});
}

}  // namespace

TEST_CASE_FIXTURE(Mod, "a demo is seen through the eyes of the player who recorded it") {
  add(arena("MAP01", {{}, {96, 64, 90, 2}, {-96, 0, 180, 3}}));
  options.demo = folder.write("three.lmp", still_demo(1, 3, 2));
  with_each_engine([](Playthrough& play) {
    CHECK(play.scene().position == MapPoint{Fixed::from_int(96), Fixed::from_int(64)});
    CHECK(play.scene().things->size() == 2);
    CHECK(!play.scene().overlay.hud->frags);
    play.press({"F11"});
    CHECK(play.scene().angle == kHalfTurn);
  });
}

TEST_CASE_FIXTURE(Mod, "the HUD knows what a patched weapon fires") {
  options.warp = "1";
  with_each_engine([](Playthrough& play) { CHECK(!play.scene().overlay.hud->ammo_type); });
  options.patches = {folder.write("shells.deh", dehacked("Weapon 1\nAmmo type = 1"))};
  with_each_engine([](Playthrough& play) { CHECK(play.scene().overlay.hud->ammo_type == 1); });
}

TEST_CASE_FIXTURE(Mod,
                  "a DEHACKED lump is heeded in a mod that has fewer sprites than it replaces") {
  WadFile file;
  file.add("DEHACKED", dehacked("Misc 0\nInitial Bullets = 37")).add("SS_START");
  for (const char frame : {'A', 'B', 'C', 'D'}) {
    file.add(fmt::format("TROO{}0", frame), patch_lump(noise({16, 16}, 1)));
  }
  add(file.add("SS_END"));
  options.warp = "1";
  with_each_engine([](Playthrough& play) { CHECK(play.scene().overlay.hud->ammo[0] == 37); });
}

TEST_CASE_FIXTURE(
    Mod, "maps that are the same to the byte keep their names, and the sky is the engine's") {
  add(arena("MAP11", {kAtTheExit}));
  add(arena("MAP12", {kAtTheExit}));
  options.warp = "11";
  with_each_engine([&](Playthrough& play) {
    CHECK(play.scene().map == Name("MAP11"));
    leave_level(play);
    // Doom II tells a story here.
    for (int press = 0; press < 100 && play.scene().map.empty(); ++press) play.press({"E"});
    CHECK(play.scene().map == Name("MAP12"));
    CHECK(play.scene().sky == Name(options.engine == kAllEngines[0] ? "SKY1" : "SKY2"));
  });
  options.warp = "12";
  with_each_engine([](Playthrough& play) {
    CHECK(play.scene().map == Name("MAP12"));
    CHECK(play.scene().sky == Name("SKY2"));
  });
}

TEST_CASE_FIXTURE(Mod, "a message is UTF-8, whichever way its patch was saved") {
  constexpr int kHealthBonus = 2014;
  add(arena("MAP01", {{}, {.x = 40, .type = kHealthBonus}}));
  options.warp = "1";
  for (const std::string word : {"Sant\xE9", "Sant\xC3\xA9"}) {
    options.patches = {folder.write(
        "words.deh", dehacked("# *allow-extended-strings*\n[STRINGS]\nGOTHTHBONUS = " + word))};
    Playthrough play(options);
    play.hold('w');
    play.run(20);
    CHECK(play.scene().overlay.hud->message == "Sant\xC3\xA9");
  }
}

TEST_CASE_FIXTURE(Mod, "a title that is mostly black is known by the rest") {
  wad::Image title = noise(kDoomSize, 1, 0, 0);
  std::fill_n(title.pixels.begin() + 30'000, 3000, wad::Texel{4, true});
  add(WadFile().add("TITLEPIC", patch_lump(title)));
  Playthrough play(options);
  play.run(3);
  CHECK(play.scene().overlay.screen == Screen{{{Name("TITLEPIC")}}});
}

TEST_CASE_FIXTURE(Mod, "a menu that lies on its logo is read, and so is the logo") {
  wad::Image logo = noise({300, 190}, 1, 200, 207);
  logo.left = 84;
  add(WadFile().add("M_DOOM", patch_lump(logo)));
  options.warp = "1";
  with_each_engine([](Playthrough& play) {
    play.press({"Escape"});
    for (const char* lump : {"M_DOOM", "M_NGAME", "M_OPTION", "M_LOADG", "M_SAVEG", "M_QUITG"}) {
      CHECK_MESSAGE(has_patch(play.scene().overlay.screen, lump), std::string(lump));
    }
  });
}

TEST_CASE_FIXTURE(Mod, "a closed menu is gone, though the engine leaves it on untextured walls") {
  add(arena("MAP01", {kAtTheExit}, "-"));
  options.warp = "1";
  with_each_engine([](Playthrough& play) {
    for (const char* key : {"Escape", "Pause"}) {
      INFO(std::string(key));
      play.press({key});
      REQUIRE(!play.scene().overlay.screen.patches.empty());
      play.press({key});
      CHECK(play.scene().map == Name("MAP01"));
      CHECK(play.scene().overlay.screen.patches.empty());
    }
  });
}

TEST_CASE_FIXTURE(Mod, "a side whose texture the WADs lack has not changed") {
  add(arena("MAP01", {{}}, "NOWHERE"));
  options.warp = "1";
  for (const char* engine : {"crispy-doom", "dsda-doom"}) {
    options.engine = engine;
    Playthrough play(options);
    play.run(3);
    CHECK(play.scene().map == Name("MAP01"));
    CHECK(play.scene().sides.empty());
  }
}

TEST_CASE_FIXTURE(Mod, "things keep their numbers while others come and go in their sector") {
  constexpr int kHealthBonus = 2014, kPillar = 48;
  add(arena("MAP01", {{.y = 128, .type = kPillar},
                      {.x = 60, .type = kHealthBonus},
                      {},
                      {.y = -128, .type = kPillar}}));
  options.warp = "1";
  with_each_engine([](Playthrough& play) {
    std::vector<Thing> pillars = play.scene().things.value();
    REQUIRE(std::erase_if(pillars, [](const Thing& it) { return it.sprite == Name("BON1"); }) == 1);
    play.hold('w');
    play.run(15);
    CHECK(play.scene().things == pillars);
  });
}

TEST_CASE_FIXTURE(Mod, "a save that cannot be written keeps the old game, and says so") {
  options.warp = "1";
  options.arguments = {"-savedir", folder.path()};
  with_each_engine([&](Playthrough& play) {
    play.type("\x1bs\r\rx\r");
    play.run(3);
    const bool is_dsda = options.engine == "dsda-doom";
    const auto game = folder / (is_dsda ? "dsda-doom-savegame0.dsg" : "doomsav0.dsg");
    const std::string saved = read_file(game);
    REQUIRE(saved.size() > 1000);

    create_symlink("/dev/full", folder / "temp.dsg");
    play.type("\x1bs\r\ry\r");
    play.run(3);
    CHECK(play.scene().overlay.hud->message ==
          "Not saved: No space left on device. The old game is kept.");
    CHECK(read_file(game) == saved);

    play.type("\x1bs\r\rz\r");
    play.run(3);
    CHECK(read_file(game) != saved);
    CHECK(play.scene().overlay.hud->message.find("Not saved") == std::string::npos);
  });
}

}  // namespace vecdoom::test
