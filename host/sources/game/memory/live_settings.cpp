#include "sources/game/memory/live_settings.hpp"

#include <algorithm>
#include <utility>

#include "sources/game/input/actions.hpp"

namespace vecdoom::game {

LiveSettings::LiveSettings(const Memory& memory, const Globals& globals, const Halt& halt)
    : memory_(memory),
      globals_(globals),
      effects_{routine("M_SFXVOL"), memory.at(setting("sfx_volume"))},
      music_{routine("M_MUSVOL"), memory.at(setting("music_volume"))} {
  const auto stand_in = [](ActionId action) { return int32_t{kActions[action].stand_in}; };
  // The engine's numbers for the arrows, then characters.
  std::map<std::string_view, int32_t> keys = {{"key_menu_up", 0xad},
                                              {"key_menu_down", 0xaf},
                                              {"key_menu_left", 0xac},
                                              {"key_menu_right", 0xae},
                                              {"key_menu_activate", key::kEscape},
                                              {"key_menu_back", 0x7f},
                                              {"key_menu_forward", '\r'},
                                              {"key_menu_confirm", 'y'},
                                              {"key_menu_abort", 'n'},
                                              {"key_map_north", stand_in(action_id("forward"))},
                                              {"key_map_south", stand_in(action_id("back"))},
                                              {"key_map_west", stand_in(action_id("turn_left"))},
                                              {"key_map_east", stand_in(action_id("turn_right"))}};
  for (ActionId id = 0; id < kActions.size(); ++id) keys[kActions[id].engine_key] = stand_in(id);
  for (const auto& [name, variable] : globals.settings()) {
    if (name.starts_with("key_")) memory.write(variable, keys[name]);
  }
  memory.write(globals.menu_routine("M_OPTION"), halt.options_routine);
}

// Since DOS, a joystick button that does not exist has meant "always run".
void LiveSettings::set_running(bool runs) {
  constexpr int32_t kAlways = 29;
  if (std::exchange(runs_, runs) != runs) memory_.write(setting("joyb_speed"), runs ? kAlways : 0);
}

MenuCall LiveSettings::volume_call(int effects, int music) {
  Slider& slider = effects != effects_.level ? effects_ : music_;
  const int level = &slider == &effects_ ? effects : music;
  const int rise = level - std::exchange(slider.level, level);
  return {slider.routine, rise > 0 ? 1 : 0, std::abs(rise)};
}

MenuCall LiveSettings::end_game_call() const {
  return {.routine = routine("M_ENDGAM"), .times = 1};
}

Address LiveSettings::setting(std::string_view name) const {
  const auto found = globals_.settings().find(name);
  if (found == globals_.settings().end()) throw UnknownEngine(fmt::format("it has no {}", name));
  return found->second;
}

Address LiveSettings::routine(std::string_view lump) const {
  return memory_.at<Address>(globals_.menu_routine(lump));
}

}  // namespace vecdoom::game
