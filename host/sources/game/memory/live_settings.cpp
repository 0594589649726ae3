#include "sources/game/memory/live_settings.hpp"

#include <map>
#include <utility>

#include "sources/game/input/actions.hpp"

namespace vecdoom::game {

LiveSettings::LiveSettings(const Memory& memory, const Layout& layout, const Halt& halt)
    : memory_(memory),
      controls_(layout.controls),
      effects_(slider(controls_.effects_volume_entry, "sfx_volume")),
      music_(slider(controls_.music_volume_entry, "music_volume")) {
  bind_keys();
  for (const std::optional<Variable>& entry : controls_.options_entries) {
    if (entry) memory.write(*entry, halt.options_routine);
  }
  // An engine that keeps its messages in a record makes none while they are turned off.
  set("show_messages", layout.player.message_record ? 1 : 0);
}

bool LiveSettings::uses(std::string_view setting) {
  return setting.starts_with("key_") || setting == "joyb_speed" || setting == "autorun" ||
         setting == "show_messages" || setting == "sfx_volume" || setting == "music_volume";
}

void LiveSettings::bind_keys() const {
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
                                              {"key_menu_abort", 'n'}};
  for (ActionId id = 0; id < kActions.size(); ++id) keys[kActions[id].engine_key] = stand_in(id);
  for (const Setting& setting : controls_.settings) {
    const std::string_view name = setting.name.data();
    if (name.starts_with("key_")) memory_.write(setting.value, keys[name]);
  }
}

// Since DOS, a joystick button that does not exist has meant "always run". dsda-doom has a
// setting of its own for that.
void LiveSettings::set_running(bool runs) {
  constexpr int32_t kAlways = 29;
  if (std::exchange(runs_, runs) == runs) return;
  set("joyb_speed", runs ? kAlways : 0);
  set("autorun", runs ? 1 : 0);
}

MenuCall LiveSettings::volume_call(int effects, int music) {
  Slider& slider = effects != effects_.level ? effects_ : music_;
  const int level = &slider == &effects_ ? effects : music;
  const int rise = level - std::exchange(slider.level, level);
  return {slider.routine, rise > 0 ? 1 : 0, std::abs(rise)};
}

LiveSettings::Slider LiveSettings::slider(Variable entry, std::string_view setting) const {
  const std::optional<Variable> level = controls_.setting(setting);
  if (!level) throw UnknownEngine(fmt::format("it has no setting {}", setting));
  return {memory_.at<Address>(entry), memory_.at(*level)};
}

void LiveSettings::set(std::string_view setting, int32_t value) const {
  if (const auto variable = controls_.setting(setting)) memory_.write(*variable, value);
}

}  // namespace vecdoom::game
