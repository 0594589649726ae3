#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vecdoom::game {

/// Something that the player can bind keys and buttons to.
struct Action {
  enum class Kind : uint8_t {
    held,     // acts for as long as it is down
    pressed,  // acts once
  };

  std::string_view name;  // in the user's settings
  std::string_view label;
  Kind kind = Kind::pressed;
  std::string_view defaults;
  /// The engine's setting for its key, and for the mouse button if it has one; or empty. What
  /// the user has bound there is bound here too.
  std::string_view engine_key;
  std::string_view engine_button;
  /// The key that Chocolate Doom and Crispy Doom have bound to this action, and are sent in place
  /// of the player's. Their menus ignore it, so the player can bind any key to any action. It is 0
  /// for an action that vecdoom carries out.
  char stand_in = 0;
  /// dsda-doom's setting for its key, or empty if it has none. See dsda_key().
  std::string_view dsda_input;
};

// clang-format off
inline constexpr auto kActions = [] {
  using enum Action::Kind;
  return std::to_array<Action>({
    {"forward", "Forward", held, "W, Up, Pad L up", "key_up", "mouseb_forward", 'a', "input_forward"},
    {"back", "Back", held, "S, Down, Pad L down", "key_down", "mouseb_backward", 'b', "input_backward"},
    {"step_left", "Step left", held, "A, Pad L left", "key_strafeleft", "mouseb_strafeleft", 'c', "input_strafeleft"},
    {"step_right", "Step right", held, "D, Pad L right", "key_straferight", "mouseb_straferight", 'd', "input_straferight"},
    {"turn_left", "Turn left", held, "Left, Pad R left", "key_left", "", 'e', "input_turnleft"},
    {"turn_right", "Turn right", held, "Right, Pad R right", "key_right", "", 'f', "input_turnright"},
    {"fire", "Fire", held, "Ctrl, Mouse left, Pad RT", "key_fire", "mouseb_fire", 'g', "input_fire"},
    {"use", "Use", held, "E, Space, Mouse right, Pad A", "key_use", "mouseb_use", ' ', "input_use"},
    {"run", "Run or walk", held, "Shift, Pad LT", "key_speed", "mouseb_speed"},
    {"sidestep", "Turning sidesteps", held, "Alt", "key_strafe", "mouseb_strafe", 'h', "input_strafe"},
    {"look_up", "Look up", held, "PageUp, Pad R up"},
    {"look_down", "Look down", held, "PageDown, Pad R down"},
    {"look_ahead", "Look ahead", pressed, "End, Pad R click"},
    {"next_weapon", "Next weapon", pressed, "Wheel up, Pad RB", "key_nextweapon", "mouseb_nextweapon", 'i', "input_nextweapon"},
    {"previous_weapon", "Previous weapon", pressed, "Wheel down, Pad LB", "key_prevweapon", "mouseb_prevweapon", 'j', "input_prevweapon"},
    {"weapon1", "Fist or chainsaw", pressed, "1", "key_weapon1", "", '1', "input_weapon1"},
    {"weapon2", "Pistol", pressed, "2", "key_weapon2", "", '2', "input_weapon2"},
    {"weapon3", "Shotgun", pressed, "3", "key_weapon3", "", '3', "input_weapon3"},
    {"weapon4", "Chaingun", pressed, "4", "key_weapon4", "", '4', "input_weapon4"},
    {"weapon5", "Rocket launcher", pressed, "5", "key_weapon5", "", '5', "input_weapon5"},
    {"weapon6", "Plasma gun", pressed, "6", "key_weapon6", "", '6', "input_weapon6"},
    {"weapon7", "BFG", pressed, "7", "key_weapon7", "", '7', "input_weapon7"},
    {"weapon8", "Chainsaw", pressed, "8", "key_weapon8", "", '8', "input_weapon8"},
    {"map", "Map", pressed, "Tab, Pad back", "key_map_toggle"},
    {"map_zoom_in", "Map: zoom in", held, "=, Pad up", "key_map_zoomin"},
    {"map_zoom_out", "Map: zoom out", held, "-, Pad down", "key_map_zoomout"},
    {"map_whole", "Map: show all", pressed, "0", "key_map_maxzoom"},
    {"map_follow", "Map: follow", pressed, "F", "key_map_follow"},
    {"map_grid", "Map: grid", pressed, "G", "key_map_grid"},
    {"map_rotate", "Map: rotate", pressed, "R"},
    {"map_overlay", "Map: overlay", pressed, "O"},
    {"map_mark", "Map: mark", pressed, "M", "key_map_mark"},
    {"map_clear", "Map: clear marks", pressed, "C", "key_map_clearmark"},
    {"chat", "Chat", pressed, "T", "key_multi_msg", "", 't'},
    {"watch", "Watch an ally", pressed, "F11", "key_spy", "", 'u', "input_spy"},
    {"controls", "Controls", pressed, "F1"},
    {"save", "Save", pressed, "F2", "key_menu_save", "", 'v', "input_savegame"},
    {"load", "Load", pressed, "F3", "key_menu_load", "", 'w', "input_loadgame"},
    {"options", "Options", pressed, "F4"},
    {"quick_save", "Quick save", pressed, "F6", "key_menu_qsave", "", 'x', "input_quicksave"},
    {"end_game", "End game", pressed, "F7", "key_menu_endgame", "", 'z', "input_endgame"},
    {"quick_load", "Quick load", pressed, "F9", "key_menu_qload", "", ',', "input_quickload"},
    {"quit", "Quit", pressed, "F10", "key_menu_quit", "", '.', "input_quit"},
    {"pause", "Pause", pressed, "Pause", "key_pause", "", '/', "input_pause"},
  });
}();
// clang-format on

/// An index into kActions.
using ActionId = size_t;

consteval ActionId action_id(std::string_view name) {
  ActionId id = 0;
  while (kActions.at(id).name != name) ++id;
  return id;
}

/// The key code that dsda-doom has bound to an action. No keyboard has it, so the engine never
/// mistakes it for a letter of a cheat or of a saved game's name.
constexpr int dsda_key(ActionId action) {
  constexpr int kFirstFreeCode = 400;
  return kFirstFreeCode + static_cast<int>(action);
}

}  // namespace vecdoom::game
