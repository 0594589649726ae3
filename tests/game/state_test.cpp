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
    for (const char* engine : kBothEngines) {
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
    CHECK(play.scene().sky == Name(options.engine == kBothEngines[0] ? "SKY1" : "SKY2"));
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

TEST_CASE_FIXTURE(Mod, "the automap needs no status bar, and is not taken for a black title") {
  options.warp = "1";
  const auto automap = [&] {
    Playthrough play(options);
    play.run(5);
    play.press({"Tab", "F5"});
    return play.scene().overlay;
  };
  const Overlay usual = automap();
  REQUIRE(has_text(usual.screen, "MAP01"));
  wad::Image title = noise(kDoomSize, 1, 0, 0);
  std::fill_n(title.pixels.begin() + 30'000, 3000, wad::Texel{4, true});
  add(WadFile().add("STBAR", patch_lump(wad::Image({320, 32}))).add("TITLEPIC", patch_lump(title)));
  CHECK(automap() == usual);

  options.warp.clear();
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

TEST_CASE_FIXTURE(Mod, "a save that cannot be written keeps the old game, and says so") {
  options.warp = "1";
  options.arguments = {"-savedir", folder.path()};
  with_each_engine([&](Playthrough& play) {
    play.type("\x1bs\r\rx\r");
    play.run(3);
    const std::string saved = read_file(folder / "doomsav0.dsg");
    REQUIRE(saved.size() > 1000);

    create_symlink("/dev/full", folder / "temp.dsg");
    play.type("\x1bs\r\ry\r");
    play.run(3);
    CHECK(play.scene().overlay.hud->message ==
          "Not saved: No space left on device. The old game is kept.");
    CHECK(read_file(folder / "doomsav0.dsg") == saved);

    play.type("\x1bs\r\rz\r");
    play.run(3);
    CHECK(read_file(folder / "doomsav0.dsg") != saved);
    CHECK(play.scene().overlay.hud->message.find("Not saved") == std::string::npos);
  });
}

}  // namespace vecdoom::test
