#include "sources/game/menu/game_options.hpp"

#include <algorithm>

namespace vecdoom::game {

GameOptions::GameOptions(const Preferences& preferences, const EngineSettings& engine_settings) {
  constexpr int kFirstButtonNeverUp = 20;
  const auto import = [&](Option& option, std::string_view setting, auto&& convert) {
    const auto found = engine_settings.find(setting);
    if (found != engine_settings.end()) option.value = convert(found->second);
  };
  const auto volume = [](int level) { return std::clamp(level, 0, 15); };
  import(mouse_speed, "mouse_sensitivity", [](int notch) { return std::max(notch + 5, 1) / 10.0;
});
  import(always_run, "joyb_speed", [](int button) { return button >= kFirstButtonNeverUp ? 1 : 0;
  }  // namespace vecdoom::game
);
import(effects_volume, "sfx_volume", volume);
import(music_volume, "music_volume", volume);
for (Option* option : all()) option->load(preferences);
}

std::vector<Option*> GameOptions::all() {
  return {&mouse_speed, &stick_speed, &vertical_look,  &always_run,  &crosshair,
          &hud,         &messages,    &effects_volume, &music_volume};
}

}  // namespace vecdoom::game
