#include "sources/game/launcher/settings.hpp"

#include <sstream>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace vecdoom::game {
namespace {

// Keys are DOS scan codes. Mouse buttons count from 0, with the wheel as 3 and 4.
constexpr std::string_view kMainDefaults = R"(key_strafeleft 30
key_straferight 32
mouseb_strafe -1
mouseb_forward -1
mouseb_speed -1
joyb_speed 29
snd_channels 32
)";

constexpr std::string_view kExtraDefaults = R"(novert 1
mouse_acceleration 1.0
mouseb_use 1
mouseb_prevweapon 4
mouseb_nextweapon 3
dclick_use 0
vanilla_savegame_limit 0
vanilla_demo_limit 0
key_menu_incscreen 0
key_menu_decscreen 0
key_menu_detail 0
key_menu_messages 0
)";

// The engine's frame must be the plain full-screen view, at 320x200 and once a tic. Controls
// needs the arrows and the space bar where they are, and letters apart from places.
constexpr std::string_view kMainRequired = R"(screenblocks 11
detaillevel 0
show_messages 0
key_up 72
key_down 80
key_use 57
)";

constexpr std::string_view kExtraRequired = R"(fullscreen 0
force_software_renderer 1
grabmouse 1
vanilla_keyboard_mapping 0
show_endoom 0
show_diskicon 0
crispy_hires 0
crispy_widescreen 0
crispy_uncapped 0
)";

void prepare_file(const std::filesystem::path& path, std::string_view defaults,
                  std::string_view required) {
  std::istringstream before(exists(path) ? read_file(path) : std::string(defaults));
  const std::string required_lines = "\n" + std::string(required);
  std::string after;
  for (std::string line; std::getline(before, line);) {
    const std::string name = line.substr(0, line.find_first_of(" \t"));
    if (required_lines.find('\n' + name + ' ') == std::string::npos) after += line + '\n';
  }
  write_file(path, after.append(required));
}

}  // namespace

SettingsFiles prepare_settings(const std::filesystem::path& folder,
                               const std::filesystem::path& engine) {
  const std::string name = engine.filename();
  SettingsFiles files{folder / (name + ".cfg"), folder / (name + "-extra.cfg")};
  prepare_file(files.main, kMainDefaults, kMainRequired);
  prepare_file(files.extra, kExtraDefaults, kExtraRequired);
  return files;
}

}  // namespace vecdoom::game
