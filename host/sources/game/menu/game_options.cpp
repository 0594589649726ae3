#include "sources/game/menu/game_options.hpp"

#include <algorithm>

namespace vecdoom::game {

GameOptions::GameOptions(const Preferences& preferences, const EngineSettings& engine_settings) {
  constexpr int kFirstButtonNeverUp = 20;
  const auto take = [&](Option& option, std::string_view setting, auto&& convert) {
    const auto found = engine_settings.find(setting);
    if (found != engine_settings.end()) option.value = convert(found->second);
  };
  const auto volume = [](int level) { return std::clamp(level, 0, 15); };
  const auto speed = [](int notch) { return std::max(notch + 5, 1) / 10.0; };
  // Since DOS, binding "run" to a joystick button that does not exist has meant "always run".
  const auto runs = [](int button) { return button >= kFirstButtonNeverUp ? 1 : 0; };
  take(mouse_speed, "mouse_sensitivity", speed);
  take(always_run, "joyb_speed", runs);
  take(effects_volume, "sfx_volume", volume);
  take(music_volume, "music_volume", volume);
  for (Option* option : all()) option->load(preferences);
}

std::vector<Option*> GameOptions::all() {
  return {&mouse_speed,    &stick_speed,    &vertical_look,
          &always_run,     &crosshair,      &hud,
          &messages,       &effects_volume, &music_volume,
          &secret_message, &hud_statistics, &map_statistics,
          &map_rotates,    &map_overlay,    &map_grid};
}

}  // namespace vecdoom::game
