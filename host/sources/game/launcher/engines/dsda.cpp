// How dsda-doom is started.

#include <cstdlib>

#include "base/files.hpp"
#include "sources/game/input/actions.hpp"
#include "sources/game/launcher/engines/command.hpp"
#include "sources/game/launcher/engines/dsda_repairs.hpp"
#include "sources/game/launcher/settings.hpp"

namespace vecdoom::game {
namespace {

// OPL music is what the other engines play, and it spares the seconds that a sound font loads for.
constexpr std::string_view kDsdaDefaults = R"(snd_midiplayer "opl"
snd_soundfont ""
default_skill 3
)";

// The frame must be the plain full-screen view in software, at 320x200 and once a tic, with none of
// the engine's own displays on it. Strict mode would override several of these while recording.
constexpr std::string_view kDsdaPicture = R"(videomode "Software"
screen_resolution "320x200"
custom_resolution ""
use_fullscreen 0
uncapped_framerate 0
dsda_fps_limit 0
dsda_background_fps_limit 0
render_wipescreen 0
render_doom_lightmaps 1
render_stretchsky 0
dsda_strict_mode 0
screenblocks 11
show_messages 1
hud_displayed 0
dsda_exhud 0
hudadd_crosshair 0
hudadd_demoprogressbar 0
hudadd_secretarea 0
dsda_show_level_splits 0
dsda_show_split_data 0
dsda_show_demo_attempts 0
menu_background 0
automap_overlay 0
automap_rotate 0
mapcolor_back 0
mapcolor_sngl 209
map_level_stat 0
map_totals 0
map_time 0
map_coordinates 0
dsda_auto_key_frame_depth 0
ansi_endoom 0
dsda_skip_quit_prompt 0
)";

// One count of the mouse turns the player by 8/65536 of a circle, as it does in Chocolate Doom.
constexpr std::string_view kDsdaInput = R"(use_mouse 1
mouse_sensitivity_horiz 8
dsda_fine_sensitivity 0
dsda_mouse_acceleration 0
mouse_stutter_correction 0
allow_freelook 0
use_game_controller 0
vanilla_keymap 0
autorun 1
input_profile 0
)";

// With its own organization of saves on, version 0.25 ignores -save.
constexpr std::string_view kDsdaSaving = "dsda_organized_saves 0\n";

/// The engine's inputs that have a letter, a digit or a sign by default, and no action of ours.
constexpr std::array kDsdaUnboundInputs{
    "input_reverse",      "input_flyup",  "input_flydown", "input_mlook",      "input_weapon9",
    "input_toggleweapon", "input_zoomin", "input_zoomout", "input_screenshot", "input_map"};

/// Each line has a key, a mouse button and a gamepad's button, of which we use the key.
std::string dsda_bindings() {
  std::string lines;
  const auto bind = [&](std::string_view input, int key) {
    lines += fmt::format("{} {} -1 -1\n", input, key);
  };
  for (ActionId id = 0; id < kActions.size(); ++id) {
    if (!kActions[id].dsda_input.empty()) bind(kActions[id].dsda_input, dsda_key(id));
  }
  for (const char* input : kDsdaUnboundInputs) bind(input, 0);
  return lines;
}

/// The user's own arguments, less those of Chocolate Doom's that dsda-doom would refuse.
std::vector<std::string> dsda_arguments(Options options) {
  options.take_value("-savedir");   // is the Launch's folder for saves
  options.take_value("-loadgame");  // is done by Controls, through the menu
  std::erase(options.arguments, "-nofullscreen");
  // It records only at a stated skill.
  if (options.has("-record") && !options.has("-skill")) {
    options.arguments.insert(options.arguments.end(), {"-skill", "3"});
  }
  // From 0.26 only this flag keeps it out of strict mode while it records.
  if (options.has("-record")) options.arguments.emplace_back("-tas");
  return options.arguments;
}

/// The engine makes a folder in the home folder whatever it is told, so it gets a home of its own.
/// Its sound libraries must still find the user's configuration.
std::map<std::string, std::string> dsda_environment(const std::filesystem::path& scratch) {
  if (const char* const home = std::getenv("HOME")) {
    std::error_code ignored;
    for (const char* name : {".asoundrc", ".config"}) {
      create_symlink(std::filesystem::path(home) / name, scratch / name, ignored);
    }
  }
  return {{"HOME", scratch}, {"XDG_DATA_HOME", scratch}};
}

}  // namespace

Command dsda_command(const Launch& launch) {
  const Options& options = launch.options;
  Command command{.words = {options.engine}, .environment = dsda_environment(launch.scratch)};
  const auto add = [&](const std::vector<std::string>& words) {
    command.words.insert(command.words.end(), words.begin(), words.end());
  };
  const std::string required =
      fmt::format("{}{}{}{}", kDsdaPicture, kDsdaInput, kDsdaSaving, dsda_bindings());
  const SettingsFile settings{kMainSettings, kDsdaDefaults, required};

  // When an option is given twice, the engine uses the last.
  add({"-save", launch.saves, "-data", launch.scratch, "-noautoload", "-no_message_box"});
  add(dsda_arguments(options));
  if (options.complevel) add({"-complevel", std::to_string(*options.complevel)});
  add({"-iwad", absolute(options.wads.at(0))});
  std::vector<std::filesystem::path> pwads(options.wads.begin() + 1, options.wads.end());
  if (const std::string repairs = dsda_repair_wad(launch.archive); !repairs.empty()) {
    write_file(pwads.emplace_back(launch.scratch / "repairs.wad"), repairs, Durability::unsynced);
  }
  if (!pwads.empty()) add({"-file"});
  for (const std::filesystem::path& pwad : pwads) add({absolute(pwad)});
  if (!launch.patches.empty()) add({"-deh"});
  add(launch.patches);
  add(launch.start);
  add({"-config", prepare_settings(settings, options, launch.scratch)});
  return command;
}

}  // namespace vecdoom::game
