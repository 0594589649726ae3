#include <doctest/doctest.h>

#include "base/files.hpp"
#include "sources/game/menu/game_options.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

struct SettingsFile {
  game::Preferences load(std::string_view text) {
    warnings.clear();
    return {folder.write("settings.ini", text),
            [this](const std::string& warning) { warnings += warning + "\n"; }};
  }

  game::GameOptions options_in(std::string_view text) { return {load(text), {}}; }

  std::string after_setting(std::string_view text, const std::string& name,
                            const std::string& value) {
    load(text).set(name, value);
    return read_file(folder / "settings.ini");
  }

  ScratchFolder folder;
  std::string warnings;
};

TEST_CASE_FIXTURE(SettingsFile, "the file that release 0.1.0 wrote is read whole") {
  game::Preferences preferences = load(read_file(VECDOOM_RELEASED_SETTINGS));
  const game::GameOptions options(preferences, {});
  const game::Bindings bindings(preferences, {});
  CHECK(options.mouse_speed.value == 1.2);
  CHECK(options.vertical_look.text() == "on");
  CHECK(options.always_run.text() == "off");
  CHECK(options.hud.text() == "minimal");
  CHECK(options.effects_volume.value == 7);
  CHECK(preferences.find("picture.glow") == "1.25");
  CHECK(bindings.action_of(";") == game::action_id("forward"));
  CHECK(bindings.action_of(",") == game::action_id("back"));
  CHECK(bindings.describe(game::action_id("step_left")).empty());
  CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(SettingsFile, "a number is read as people type it") {
  for (const char* text : {"[play]\nmouse_speed = 1,5", "\xEF\xBB\xBF[play]\r\nmouse_speed=1.5\r\n",
                           "[ Play ] ; mine\r  Mouse speed:\t+1.50\r",
                           "[play]\nMOUSE-SPEED = \"1,5\" # 2 was too fast",
                           "[play]\nmouse_speed\u00a0=\u00a01.5;\n", "play.mouse_speed = 15e-1"}) {
    CAPTURE(text);
    CHECK(options_in(text).mouse_speed.value == 1.5);
    CHECK(warnings.empty());
  }
  game::Option persistence{"picture.persistence", "Persistence, ms", 0, {}, 0, 500};
  persistence.load(load("[picture]\npersistence = 40 ms"));
  CHECK(persistence.value == 40);
}

TEST_CASE_FIXTURE(SettingsFile, "a switch is read as people type it") {
  for (const std::string word : {"ON", "yes", "True", "1", "'on'"}) {
    CHECK(options_in("[play]\ncrosshair = " + word).crosshair.text() == "on");
  }
  CHECK(options_in("[play]\nmessages = no").messages.text() == "off");
}

TEST_CASE_FIXTURE(SettingsFile, "a comment's mark can also be the name of a key") {
  for (const std::string keys : {";", "#", ";, #", "E, ;", ",, ;", "Keypad #", "=", "'"}) {
    CHECK(load("[controls]\nuse=" + keys).find("controls.use") == keys);
    CHECK(load("[controls]\nuse=" + keys + " ; as in Quake").find("controls.use") == keys);
  }
  CHECK(load("[controls]\nuse = \"Pad\u00a0X, ;\" # both").find("controls.use") == "Pad X, ;");
  CHECK(load("[controls]\nuse= ; nothing").find("controls.use") == "");
}

TEST_CASE_FIXTURE(SettingsFile, "each line that cannot be used is named, and the others count") {
  game::Preferences preferences = load(
      "hud = hidden\n[play]\ncrosshair\nmouse_speed = fast\nmessages = on\nmessages = off\n"
      "stick_speed = nan\ncolour = red\n");
  const game::GameOptions options(preferences, {});
  preferences.complain_of_others(
      {"play.hud", "play.mouse_speed", "play.messages", "play.stick_speed"});
  CHECK(warnings == Mentions{"line 1: there is no setting hud; did you mean hud, under [play]?"});
  CHECK(warnings == Mentions{"line 3: is ignored"});
  CHECK(warnings == Mentions{"line 4: play.mouse_speed: fast is no number from 0.1 to 10"});
  CHECK(warnings == Mentions{"line 5: is ignored: line 6 sets play.messages again"});
  CHECK(warnings == Mentions{"line 7: play.stick_speed: nan is no number"});
  CHECK(warnings == Mentions{"line 8: there is no setting play.colour\n"});
  CHECK(options.messages.text() == "off");
  CHECK(refusal([&] { load({"\xFF\xFE[\0p\0", 6}); }) == Mentions{"save it as UTF-8"});
}

TEST_CASE_FIXTURE(SettingsFile, "changing a setting leaves every other byte as it was") {
  const std::string before = "\xEF\xBB\xBF; mine\r\n[Play]\r\nwhat is this\r\nHUD  =  ";
  const std::string after = "  # caf\xE9\r\nfuture = 1,5";
  const std::string rest = "\r\n\r\n; loud\r\n[sound]\r\nmusic=3";
  const std::string text = before + "full" + after + rest;
  CHECK(after_setting(text, "play.hud", "hidden") == before + "hidden" + after + rest);
  CHECK(after_setting(text, "play.crosshair", "on") ==
        before + "full" + after + "\r\ncrosshair = on" + rest);
  CHECK(after_setting(text, "picture.glow", "2") == text + "\r\n\r\n[picture]\r\nglow = 2\r\n");
  CHECK(after_setting("", "picture.glow", "2") == "[picture]\nglow = 2\n");
  CHECK(after_setting("[controls]\nuse = ; none", "controls.use", ";") ==
        "[controls]\nuse = ; ; none");
}

TEST_CASE_FIXTURE(SettingsFile, "a value that was cleared is set again in its place") {
  CHECK(after_setting("[controls]\nuse = \n", "controls.use", "K") == "[controls]\nuse = K\n");
}

TEST_CASE_FIXTURE(SettingsFile, "what was edited during the game is kept too") {
  game::Preferences preferences = load("[sound]\nmusic=3\n");
  folder.write("settings.ini", "[sound]\nmusic=3\neffects=4\n");
  preferences.set("sound.music", "5");
  CHECK(read_file(folder / "settings.ini") == "[sound]\nmusic=5\neffects=4\n");
}

}  // namespace
}  // namespace vecdoom::test
