#include <doctest/doctest.h>

#include <bit>

#include "base/files.hpp"
#include "game/playthrough.hpp"
#include "sources/game/map_title.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

int lines_seen(const Scene& scene) {
  int count = 0;
  for (const uint32_t word : scene.automap.value().seen) count += std::popcount(word);
  return count;
}

TEST_CASE("the automap and the statistics work in each engine, and leave a demo in step") {
  for (const char* engine : kAllEngines) {
    INFO(std::string(engine));
    const ScratchFolder folder;
    game::Options options = options_for("freedoom2.wad");
    options.engine = engine;
    options.warp = "1";
    options.arguments = {"-record", folder / "mine"};
    Scene last;
    {
      Playthrough play(options, {folder / "settings.ini", [](const std::string&) {}});
      play.run(5);
      CHECK(!play.scene().overlay.hud->statistics);
      play.press({"Tab"});
      const Scene opened = play.scene();
      REQUIRE(opened.automap);
      CHECK(opened.automap->title == MapTitle{"MAP01", Name("CWILV00")});
      CHECK(lines_seen(opened) > 10);
      CHECK(opened.overlay.hud->statistics.value().kills.total > 0);

      // Walking with the map up moves the player, who sees more.
      play.hold('w');
      play.add({.kind = InputEvent::Kind::motion, .dx = 2048});
      play.run(40);
      play.release('w');
      play.run(70);
      const Scene walked = play.scene();
      CHECK(walked.position != opened.position);
      CHECK(lines_seen(walked) > lines_seen(opened));
      CHECK(walked.overlay.hud->statistics->seconds == 3);

      // Without follow, the same key and the mouse move the map.
      play.press({"F", "G", "R", "O"});
      play.hold('w');
      play.hold_key("-");
      play.add({.kind = InputEvent::Kind::motion, .dx = 300});
      play.run(10);
      play.release('w');
      play.hold_key("-", false);
      play.press({"M"});
      const Automap panned = play.scene().automap.value();
      CHECK(play.scene().angle == walked.angle);
      CHECK(panned.centre.value() != play.scene().position);
      CHECK(panned.marks == std::vector{*panned.centre});
      CHECK(panned.span > walked.automap->span);
      CHECK((panned.has_grid && panned.rotates && panned.is_overlay));
      CHECK(read_file(folder / "settings.ini") == Mentions{"rotate = on"});

      play.type("iddt");
      play.press({"0", "C"});
      CHECK(play.scene().automap->reveal == Automap::Reveal::all_lines);
      CHECK(!play.scene().automap->span);
      CHECK(play.scene().automap->marks.empty());

      play.press({"Tab"});
      play.hold('w');
      play.run(10);
      last = play.scene();
      CHECK(!last.automap);
      CHECK(last.position != walked.position);
      play.game().finish();
    }
    options.warp.clear();
    options.arguments.clear();
    options.demo = folder / "mine.lmp";
    Playthrough replay(options);
    replay.run(last.tic);
    CHECK(replay.scene().position == last.position);
    CHECK(replay.scene().angle == last.angle);
    CHECK(replay.scene().overlay.hud->health == last.overlay.hud->health);
  }
}

TEST_CASE("a secret is announced as it is found, but not when a game is loaded") {
  const game::GameOptions options({}, {});
  game::HudOptions hud_options(options, true);
  const auto message_at = [&](int seconds, int secrets) {
    Scene scene{.map = Name("E1M1")};
    scene.overlay.hud = Hud{.statistics = {{.secrets = {secrets, 3}, .seconds = seconds}}};
    hud_options.apply(scene);
    return scene.overlay.hud->message;
  };
  CHECK(message_at(10, 1).empty());
  CHECK(message_at(200, 2).empty());
  CHECK(message_at(200, 3) == Mentions{"secret"});
}

TEST_CASE("a mod's map has its own name on the automap, and never that of the map it replaces") {
  const auto title_with = [](const WadFile& mod) {
    wad::Archive archive;
    archive.add_bytes("game.wad", small_game().add("E1M1", "").add("WILV00", "").bytes());
    archive.add_bytes("mod.wad", mod.bytes());
    return game::title_of(Name("E1M1"), {std::move(archive), [](const std::string&) {}});
  };
  CHECK(title_with({}) == MapTitle{"E1M1", Name("WILV00")});
  CHECK(title_with(two_rooms()) == MapTitle{"E1M1"});
  CHECK(title_with(two_rooms().add("WILV00", "")) == MapTitle{"E1M1", Name("WILV00")});
  CHECK(title_with(two_rooms().add("UMAPINFO", "map E1M1 { levelname = \"Yard\" }")) ==
        MapTitle{"E1M1: Yard"});
}

}  // namespace
}  // namespace vecdoom::test
