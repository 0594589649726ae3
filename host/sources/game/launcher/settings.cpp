#include "sources/game/launcher/settings.hpp"

#include <sstream>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace vecdoom::game {
namespace {

constexpr std::string_view kMainDefaults = "snd_channels 32\n";
constexpr std::string_view kExtraDefaults = "vanilla_savegame_limit 0\nvanilla_demo_limit 0\n";

// The engine's frame must be the plain full-screen view, at 320x200 and once a tic. The mouse must
// turn it by a known amount, and letters must be told apart from places.
constexpr std::string_view kMainRequired = R"(screenblocks 11
detaillevel 0
show_messages 0
use_mouse 1
mouse_sensitivity 5
)";

constexpr std::string_view kExtraRequired = R"(fullscreen 0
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
)";

void prepare_file(const std::filesystem::path& own, const std::filesystem::path& copy,
                  std::string_view defaults, std::string_view required) {
  const bool is_new = !exists(own);
  std::istringstream before(is_new ? std::string(defaults) : read_file(own));
  const std::string required_lines = "\n" + std::string(required);
  std::string after;
  for (std::string line; std::getline(before, line);) {
    const std::string name = line.substr(0, line.find_first_of(" \t"));
    if (required_lines.find('\n' + name + ' ') == std::string::npos) after += line + '\n';
  }
  if (is_new) write_file(own, defaults);
  write_file(copy, after.append(required));
}

}  // namespace

SettingsFiles settings_files(const std::filesystem::path& folder,
                             const std::filesystem::path& engine) {
  const std::string name = engine.filename();
  return {folder / (name + ".cfg"), folder / (name + "-extra.cfg")};
}

void prepare_settings(const SettingsFiles& own, const SettingsFiles& copies) {
  prepare_file(own.main, copies.main, kMainDefaults, kMainRequired);
  prepare_file(own.extra, copies.extra, kExtraDefaults, kExtraRequired);
}

std::map<std::string, int, std::less<>> read_settings(const SettingsFiles& files) {
  std::map<std::string, int, std::less<>> settings;
  for (const std::filesystem::path& file : {files.main, files.extra}) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
      std::string name;
      int value = 0;
      if (std::istringstream(line) >> name >> value) settings[name] = value;
    }
  }
  return settings;
}

}  // namespace vecdoom::game
