// How Chocolate Doom and Crispy Doom are started.

#include <algorithm>

#include "base/files.hpp"
#include "sources/game/launcher/engines/command.hpp"
#include "sources/game/launcher/engines/pwad.hpp"
#include "sources/game/launcher/settings.hpp"

namespace vecdoom::game {
namespace {

// The engine's frame must be the plain full-screen view, at 320x200 and once a tic. The mouse must
// turn the player by a known amount, and a key's letter must be reported apart from its position.
constexpr SettingsFile kChocolateSettings{
    .suffix = kMainSettings, .defaults = "snd_channels 32\n", .required = R"(screenblocks 11
detaillevel 0
show_messages 0
use_mouse 1
mouse_sensitivity 5
)"};

constexpr SettingsFile kChocolateExtraSettings{
    .suffix = kExtraSettings,
    .defaults = "vanilla_savegame_limit 0\nvanilla_demo_limit 0\n",
    .required = R"(fullscreen 0
force_software_renderer 1
grabmouse 1
mouse_acceleration 1.0
vanilla_keyboard_mapping 0
show_endoom 0
show_diskicon 0
crispy_hires 0
crispy_widescreen 0
crispy_uncapped 0
crispy_automapoverlay 0
crispy_coloredhud 0
crispy_crosshair 0
crispy_freelook 0
crispy_mouselook 0
crispy_smoothmap 0
)"};

/// Chocolate Doom takes the lumps past the IWAD's original count for those of PWADs, and looks for
/// DEHACKED only there. But -merge drops the sprites and flats that it replaces, which can move a
/// PWAD's DEHACKED below that count. So we load it again from a last PWAD, after enough filler.
std::vector<std::string> dehacked_lump_words(const wad::Archive& archive,
                                             const std::filesystem::path& scratch) {
  constexpr size_t kMostFiller = 4000, kMarkers = 64;
  const auto is_added = [&](const wad::Lump& lump) { return lump.file != archive.lumps()[0].file; };
  std::vector<wad::Lump> lumps(
      std::min(kMostFiller, archive.sprites().size() + archive.flats().size() + kMarkers),
      {.name = Name("FILLER")});
  std::ranges::copy_if(archive.lumps(), std::back_inserter(lumps), [&](const wad::Lump& lump) {
    return lump.name == Name("DEHACKED") && is_added(lump);
  });
  const bool merges = std::ranges::any_of(archive.sprites(), is_added) ||
                      std::ranges::any_of(archive.flats(), is_added);
  if (!merges || lumps.back().name != Name("DEHACKED")) return {};
  write_file(scratch / "patches.wad", pwad_of(lumps), Durability::unsynced);
  return {"-file", scratch / "patches.wad"};
}

}  // namespace

Command chocolate_command(const Launch& launch) {
  const Options& options = launch.options;
  Command command{.words = {options.engine}};
  const auto add = [&](const std::vector<std::string>& words) {
    command.words.insert(command.words.end(), words.begin(), words.end());
  };

  // When an option is given twice, the engine uses the first.
  add({"-iwad", absolute(options.wads.at(0))});
  // -merge joins a PWAD's sprites and flats with the IWAD's, as our own Archive does.
  if (options.wads.size() > 1) add({"-dehlump", "-merge"});
  for (size_t i = 1; i < options.wads.size(); ++i) add({absolute(options.wads[i])});
  if (!launch.patches.empty()) add({"-deh"});
  add(launch.patches);
  add(dehacked_lump_words(launch.archive, launch.scratch));
  add(launch.start);
  add({"-config", prepare_settings(kChocolateSettings, options, launch.scratch)});
  add({"-extraconfig", prepare_settings(kChocolateExtraSettings, options, launch.scratch)});
  add({"-nogui"});
  add(options.arguments);
  add({"-savedir", launch.saves, "-mb", "64", "-noautoload", "-nosideload"});
  return command;
}

}  // namespace vecdoom::game
