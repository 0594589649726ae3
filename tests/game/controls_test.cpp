#include <doctest/doctest.h>

#include "base/files.hpp"
#include "base/tic.hpp"
#include "game/playthrough.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

struct Settings {
  Settings() { options.warp = "1"; }

  game::Preferences load() {
    return {folder / "settings.ini", [this](const std::string& warning) { warnings += warning; }};
  }

  /// Opens the options from the main menu, and moves to a line.
  static void go_to_option(Playthrough& play, const std::string& label) {
    if (!has_text(play.scene().overlay.screen, "Options")) play.press({"Escape", "O", "Return"});
    for (int step = 0; step < 20; ++step) {
      for (const ScreenText& text : play.scene().overlay.screen.texts) {
        if (text.style == TextStyle::selected && text.text == label) return;
      }
      play.press({"Down"});
    }
    FAIL("there is no option ", label);
  }

  static void change(Playthrough& play, const std::string& label, const std::string& key) {
    go_to_option(play, label);
    play.press({key, "Escape"});
    play.run(2);
    REQUIRE(play.tic().holds_mouse);
  }

  static double speed_with(Playthrough& play, const std::string& key) {
    play.run(40);
    const MapPoint from = play.scene().position;
    play.hold_key(key);
    play.run(3);
    play.hold_key(key, false);
    const MapPoint to = play.scene().position;
    return std::hypot((to.x - from.x).to_double(), (to.y - from.y).to_double());
  }

  ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  std::string warnings;
};

double degrees_between(Angle from, Angle to) {
  return std::remainder(from.degrees() - to.degrees(), 360);
}

}  // namespace

TEST_CASE_FIXTURE(Settings, "each option does what it says, in each engine") {
  options.arguments = {"-nomonsters"};
  for (const char* engine : kAllEngines) {
    INFO(std::string(engine));
    options.engine = engine;
    double glow = 0;
    game::Option of_display{"picture.glow", "Glow", 1, {}, 0, 3, 0.25};
    of_display.apply = [&](const game::Option& option) { glow = option.value; };
    Playthrough play(options, {}, {of_display});
    play.run(3);

    const double running = speed_with(play, "W");
    change(play, "Always run", "Right");
    CHECK(speed_with(play, "W") == doctest::Approx(running / 2).epsilon(0.1));
    play.hold_key("Left Shift");
    CHECK(speed_with(play, "W") == doctest::Approx(running).epsilon(0.1));

    change(play, "Mouse speed", "Right");
    change(play, "Vertical look", "Right");
    const Angle before = play.scene().angle;
    play.add({.kind = InputEvent::Kind::motion, .dx = 1000, .dy = -100});
    play.run(1);
    CHECK(degrees_between(before, play.scene().angle) == doctest::Approx(1100 * 360.0 / 8192));
    CHECK(play.scene().pitch == doctest::Approx(110 * 360.0 / 8192));

    change(play, "Crosshair", "Return");
    change(play, "HUD", "Left");
    change(play, "Messages", "Right");
    change(play, "Glow", "Right");
    play.type("iddqd");
    const Hud& hud = *play.scene().overlay.hud;
    CHECK((hud.crosshair && hud.layout == HudLayout::hidden && hud.message.empty()));
    CHECK(glow == 1.25);

    go_to_option(play, "End game");
    play.press({"Return", "Y"});
    play.run(3);
    CHECK(has_patch(play.scene().overlay.screen, "TITLEPIC"));
  }
}

TEST_CASE_FIXTURE(Settings, "a turn is shown before the engine has made it, and only once") {
  Playthrough play(options);
  play.run(5);
  const Scene before = play.scene();
  const auto shown = [&](Scene scene) {
    play.game().controls().aim(scene, scene.tic);
    return degrees_between(before.angle, scene.angle);
  };
  play.add({.kind = InputEvent::Kind::motion, .dx = 1024});
  CHECK(shown(before) == doctest::Approx(45));
  play.run(1);
  CHECK(shown(before) == doctest::Approx(45));
  CHECK(shown(play.scene()) == doctest::Approx(45));
}

TEST_CASE_FIXTURE(Settings, "a turning key shows before the next tic, and sidesteps under Alt") {
  Playthrough play(options);
  play.run(5);
  const Scene before = play.scene();
  play.hold_key("Right");
  Scene shown = before;
  std::this_thread::sleep_for(kTic);  // any longer only adds to the turn, which is capped
  play.game().controls().aim(shown, shown.tic);
  CHECK(degrees_between(before.angle, shown.angle) > 1);
  play.run(1);
  CHECK(degrees_between(before.angle, play.scene().angle) > 1);
  CHECK(play.scene().position == before.position);

  play.hold_key("Left Alt");
  play.run(2);
  const Angle facing = play.scene().angle;
  play.run(5);
  CHECK(play.scene().angle == facing);
  CHECK(play.scene().position != before.position);
}

TEST_CASE_FIXTURE(Settings, "a key does what it is bound to, and no longer what it did") {
  folder.write("settings.ini",
               "\xEF\xBB\xBF[controls]\r\nback = ctrl, ,\r\nforward = Warp drive\r\n");
  Playthrough play(options, load());
  CHECK(warnings == Mentions{"controls.forward: no key is named Warp drive"});
  play.run(3);
  CHECK(speed_with(play, "W") == 0);
  CHECK(speed_with(play, "Up") == 0);
  CHECK(speed_with(play, "Right Ctrl") > 0);
  CHECK(speed_with(play, ",") > 0);
  CHECK(play.scene().overlay.hud->ammo[0] == 50);

  play.press({"F1", "Return"});
  play.add({.kind = InputEvent::Kind::button_down, .code = 2});
  play.run(2);
  CHECK(load().find("controls.forward") == "Mouse middle");
  play.press({"Up", "Return", "F1"});
  CHECK(speed_with(play, "W") > 0);
}

TEST_CASE_FIXTURE(Settings, "keys and options in the engine's own files are heeded") {
  const game::EngineSettings released = {
      {"key_up", 72},    {"key_strafeleft", 51},   {"key_fire", 157}, {"key_spy", 88},
      {"mouseb_use", 2}, {"mouse_sensitivity", 9}, {"joyb_speed", 2}, {"music_volume", 3}};
  folder.write("settings.ini", "[sound]\nmusic=11\neffects=loud\n");
  game::Preferences preferences = load();
  const game::Bindings bindings(preferences, released);
  CHECK(bindings.action_of(",") == game::action_id("step_left"));
  CHECK(bindings.action_of("Mouse middle") == game::action_id("use"));
  CHECK(bindings.describe(game::action_id("forward")) == "W, Up, Pad L up");
  const game::GameOptions chosen(preferences, released);
  CHECK(chosen.mouse_speed.value == 1.4);
  CHECK(chosen.always_run.text() == "off");
  CHECK(chosen.music_volume.value == 11);
  CHECK(warnings == Mentions{"sound.effects: loud is no number from 0 to 15"});
}

TEST_CASE_FIXTURE(Settings, "a game names the one setting that it does not know") {
  folder.write("settings.ini", "[play]\nhud=full\nmouse_sped=2\n[controls]\nfire=Z\n");
  const Playthrough play(options, load());
  CHECK(
      warnings ==
      (folder / "settings.ini").string() +
          ": line 3: there is no setting play.mouse_sped; did you mean mouse_speed, under [play]?");
}

TEST_CASE_FIXTURE(Settings, "the mouse points and clicks in the engine's menus and in ours") {
  Playthrough play(options, load());
  const auto point = [&](int x, int y) {
    play.add({.kind = InputEvent::Kind::pointer, .dx = x, .dy = y});
    play.run(1);
  };
  const auto click = [&](int x, int y) {
    point(x, y);
    play.add({.kind = InputEvent::Kind::button_down, .code = 1});
    play.add({.kind = InputEvent::Kind::button_up, .code = 1});
    play.run(3);
  };
  const Screen& screen = (play.run(3), play.scene().overlay.screen);
  play.press({"Escape"});
  point(160, 130);  // where it happens to rest, on Save Game
  play.press({"Return"});
  CHECK(has_patch(screen, "M_SKILL"));

  play.press({"Backspace"});
  point(160, 130);
  click(160, 95);
  REQUIRE(has_text(screen, "Mouse speed"));
  click(182, 35);
  CHECK(load().find("play.mouse_speed") == "0.9");
  const auto restore = std::ranges::find(screen.texts, "Restore the defaults", &ScreenText::text);
  click(restore->x, restore->y + 2);
  CHECK(load().find("play.mouse_speed") == "1");
}

TEST_CASE_FIXTURE(Settings, "cheats, answers and the names of saves work on a Russian keyboard") {
  for (const char* engine : kAllEngines) {
    INFO(std::string(engine));
    options.engine = engine;
    Playthrough play(options);
    const auto type = [&](std::string_view places) {
      constexpr int32_t kCyrillicLetter = 0x444;
      for (const char place : places) {
        const int32_t scancode = game::place_of_key({place});
        play.add(
            {.kind = InputEvent::Kind::key_down, .code = kCyrillicLetter, .scancode = scancode});
        play.add({.kind = InputEvent::Kind::text, .code = kCyrillicLetter});
        play.add({.kind = InputEvent::Kind::key_up, .code = kCyrillicLetter, .scancode = scancode});
        play.run(2);
      }
    };
    play.run(3);
    type("idkfa");
    CHECK(play.scene().overlay.hud->ammo[0] >= 200);
    play.press({"F2", "Return"});
    type("ab");
    CHECK(has_text(play.scene().overlay.screen, "AB"));
    play.press({"Return", "F7"});
    type("y");
    CHECK(play.run_until(
        [](const Scene& scene) { return has_patch(scene.overlay.screen, "TITLEPIC"); }, 10));
  }
}

TEST_CASE_FIXTURE(Settings, "-loadgame starts from a saved game") {
  for (const char* engine : kAllEngines) {
    INFO(std::string(engine));
    options.engine = engine;
    options.warp = "2";
    options.arguments = {"-nomonsters", "-savedir", folder / engine};
    MapPoint saved;
    {
      Playthrough play(options);
      speed_with(play, "W");
      play.run(70);
      play.press({"F2", "Down", "Return"});
      play.type("a\r");
      play.run(3);
      saved = play.scene().position;
    }
    options.warp.clear();
    options.arguments = {"-savedir", folder / engine, "-loadgame", "1"};
    Playthrough play(options);
    play.run(5);
    CHECK(play.scene().map == Name("MAP02"));
    CHECK(play.scene().position == saved);
    options.arguments.back() = "2";
    CHECK(refusal([&] { Playthrough{options}; }) == Mentions{"no saved game in that slot"});
  }
}

TEST_CASE("Alt alone does not open the menu over the title") {
  Playthrough play(options_for("freedoom1.wad"));
  play.run(3);
  play.press({"Left Alt"});
  CHECK(!has_patch(play.scene().overlay.screen, "M_NGAME"));
  play.press({"X"});
  CHECK(has_patch(play.scene().overlay.screen, "M_NGAME"));
}

TEST_CASE_FIXTURE(Settings, "a recorded demo plays back as it was played") {
  options.arguments = {"-record", folder / "mine"};
  Scene last;
  {
    Playthrough play(options);
    play.run(3);
    play.hold('w');
    play.add({.kind = InputEvent::Kind::motion, .dx = 300});
    play.run(20);
    last = play.scene();
    play.game().finish();
  }
  options = options_for("freedoom2.wad");
  options.demo = folder / "mine.lmp";
  Playthrough play(options);
  play.run(last.tic);
  CHECK(play.scene().position == last.position);
  CHECK(play.scene().angle == last.angle);
}

}  // namespace vecdoom::test
