#include <doctest/doctest.h>

#include "base/files.hpp"
#include "game/playthrough.hpp"
#include "sources/game/launcher/settings.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

game::Options alone_on_first_map() {
  game::Options options = options_for("freedoom1.wad");
  options.warp = "E1M1";
  options.arguments = {"-nomonsters"};
  return options;
}

const Hud& hud_of(const Playthrough& play) {
  REQUIRE(play.scene().overlay.hud.has_value());
  return *play.scene().overlay.hud;
}

}  // namespace

TEST_CASE("the title and its menu are flat screens") {
  Playthrough play(options_for("freedoom1.wad"));
  play.run(3);
  CHECK(play.scene().map.empty());
  CHECK(has_patch(play.scene().overlay.screen, "TITLEPIC"));
  CHECK(!has_patch(play.scene().overlay.screen, "M_NGAME"));
  play.type("\x1b");
  CHECK(has_patch(play.scene().overlay.screen, "M_NGAME"));
  CHECK(!play.tic().holds_mouse);
}

TEST_CASE("in a level") {
  Playthrough play(alone_on_first_map());
  play.run(20);
  const Scene start = play.scene();
  CHECK(play.tic().holds_mouse);
  CHECK(hud_of(play).health == 100);

  SUBCASE("the mouse turns and does not walk, and a click shorter than a tic fires") {
    play.add({.kind = InputEvent::Kind::motion, .dx = 50, .dy = 200});
    play.add({.kind = InputEvent::Kind::button_down, .code = 1});
    play.add({.kind = InputEvent::Kind::button_up, .code = 1});
    play.run(20);
    CHECK((start.angle - play.scene().angle).degrees() == doctest::Approx(2.2).epsilon(0.1));
    CHECK(play.scene().position == start.position);
    CHECK(hud_of(play).ammo[0] == start.overlay.hud->ammo[0] - 1);
  }
  SUBCASE("a pause holds the scene still, and the game goes on after it") {
    play.press({"Pause"});
    play.run(10);
    CHECK(has_patch(play.scene().overlay.screen, "M_PAUSE"));
    CHECK(play.scene().position == start.position);
    Scene paused = play.scene();
    play.run(5);
    paused.tic += 5;
    CHECK(play.scene() == paused);
    play.press({"Pause", "W", "W"});
    CHECK(play.scene().overlay.screen == Screen{});
    CHECK(play.scene().position != start.position);
  }
  SUBCASE("the wheel changes the weapon, and a cheat may hold a key that moves") {
    play.type("idmus12");
    CHECK(!hud_of(play).message.empty());
    play.add({.kind = InputEvent::Kind::wheel, .dy = -1});
    play.run(30);
    CHECK(hud_of(play).weapon == 0);
  }
  SUBCASE("the HUD follows the player, and a message stays for four seconds") {
    play.type("idkfa");
    CHECK(hud_of(play).keys == 0b111111);
    CHECK(hud_of(play).armor == 200);
    CHECK(hud_of(play).weapons == 0b111111111);
    play.run(135);
    CHECK(!hud_of(play).message.empty());
    play.run(5);
    CHECK(hud_of(play).message.empty());
  }
  SUBCASE("power-ups tint and shadow the view as the engine does") {
    play.type("idbeholdr");
    CHECK(hud_of(play).palette == 13);
    play.type("idbeholds");
    CHECK(hud_of(play).palette == 3);
    play.type("idbeholdv");
    CHECK(play.scene().colormap == 32);
    CHECK(play.differing_pixels() == 0);
    play.type("idbeholdi");
    CHECK(play.scene().weapon.at(0).shadow);
  }
  SUBCASE("a game saved on one map is loaded from another") {
    play.hold('w');
    play.run(10);
    play.release('w');
    play.run(70);
    const Scene saved = play.scene();
    CHECK(saved.position != start.position);
    play.type("\x1bs\r\rx\r");
    play.type("idclev12");
    CHECK(play.scene().map == Name("E1M2"));
    play.type("\x1bl\r\r");
    CHECK(play.scene().map == saved.map);
    CHECK(play.scene().position == saved.position);
    CHECK(play.scene().things->size() == saved.things->size());
  }
}

TEST_CASE("Read This! shows the player's own keys") {
  game::Options options = alone_on_first_map();
  for (const char* engine : kBothEngines) {
    INFO(std::string(engine));
    options.engine = engine;
    Playthrough play(options);
    play.run(20);
    play.type("\x1br\r");
    CHECK(has_text(play.scene().overlay.screen, "W, Up"));
    CHECK(!has_patch(play.scene().overlay.screen, "HELP1"));
    play.type("\b");
    CHECK(play.tic().holds_mouse);
  }
}

TEST_CASE("a mod's own help picture takes the place of the view") {
  const ScratchFolder folder;
  game::Options options = alone_on_first_map();
  options.wads.push_back(
      folder.write("mod.wad", WadFile().add("HELP1", patch_lump(noise(kDoomSize, 1))).bytes()));
  Playthrough play(options);
  play.run(20);
  play.type("\x1br\r");
  CHECK(play.scene().map.empty());
  CHECK(!play.scene().overlay.hud);
  CHECK(has_patch(play.scene().overlay.screen, "HELP1"));
}

TEST_CASE("the user's settings are kept, but for those that the adapter depends on") {
  const ScratchFolder folder;
  const std::filesystem::path own = folder / "own.cfg";
  const game::SettingsFile file{.defaults = "snd_channels 32\n", .required = "screenblocks 11\n"};
  game::merge_settings(file, own);
  CHECK(read_file(own) == "snd_channels 32\n");

  const std::string edited = "key_strafeleft    51\r\nscreenblocks    9\r\n";
  write_file(own, edited);
  const std::string settings = game::merge_settings(file, own);
  CHECK(read_file(own) == edited);
  CHECK(settings == Mentions{"key_strafeleft    51"});
  CHECK(settings == Mentions{"screenblocks 11\n"});
  CHECK(settings.find("screenblocks") == settings.rfind("screenblocks"));
}

}  // namespace vecdoom::test
