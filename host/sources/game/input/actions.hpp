#pragma once

#include <array>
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
  /// The engine's setting for its key, and for the mouse button if it has one; or empty for an
  /// action that vecdoom carries out.
  std::string_view engine_key;
  std::string_view engine_button;
  /// The key that the engine is told of. It is none that a menu heeds, and the player's own keys
  /// never reach the engine as themselves, so any key can be bound to anything.
  char stand_in = 0;
};

// clang-format off
inline constexpr auto kActions = [] {
  using enum Action::Kind;
  return std::to_array<Action>({
    {"forward", "Forward", held, "W, Up, Pad L up", "key_up", "mouseb_forward", 'a'},
    {"back", "Back", held, "S, Down, Pad L down", "key_down", "mouseb_backward", 'b'},
    {"step_left", "Step left", held, "A, Pad L left", "key_strafeleft", "mouseb_strafeleft", 'c'},
    {"step_right", "Step right", held, "D, Pad L right", "key_straferight", "mouseb_straferight", 'd'},
    {"turn_left", "Turn left", held, "Left, Pad R left", "key_left", "", 'e'},
    {"turn_right", "Turn right", held, "Right, Pad R right", "key_right", "", 'f'},
    {"fire", "Fire", held, "Ctrl, Mouse left, Pad RT", "key_fire", "mouseb_fire", 'g'},
    {"use", "Use", held, "E, Space, Mouse right, Pad A", "key_use", "mouseb_use", ' '},
    {"run", "Run or walk", held, "Shift, Pad LT", "key_speed", "mouseb_speed"},
    {"sidestep", "Turning sidesteps", held, "Alt", "key_strafe", "mouseb_strafe", 'h'},
    {"look_up", "Look up", held, "PageUp, Pad R up"},
    {"look_down", "Look down", held, "PageDown, Pad R down"},
    {"look_ahead", "Look ahead", pressed, "End, Pad R click"},
    {"next_weapon", "Next weapon", pressed, "Wheel up, Pad RB", "key_nextweapon", "mouseb_nextweapon", 'i'},
    {"previous_weapon", "Previous weapon", pressed, "Wheel down, Pad LB", "key_prevweapon", "mouseb_prevweapon", 'j'},
    {"weapon1", "Fist or chainsaw", pressed, "1", "key_weapon1", "", '1'},
    {"weapon2", "Pistol", pressed, "2", "key_weapon2", "", '2'},
    {"weapon3", "Shotgun", pressed, "3", "key_weapon3", "", '3'},
    {"weapon4", "Chaingun", pressed, "4", "key_weapon4", "", '4'},
    {"weapon5", "Rocket launcher", pressed, "5", "key_weapon5", "", '5'},
    {"weapon6", "Plasma gun", pressed, "6", "key_weapon6", "", '6'},
    {"weapon7", "BFG", pressed, "7", "key_weapon7", "", '7'},
    {"weapon8", "Chainsaw", pressed, "8", "key_weapon8", "", '8'},
    {"map", "Map", pressed, "Tab, Pad back", "key_map_toggle", "", 'k'},
    {"map_zoom_in", "Map: zoom in", held, "=, Pad up", "key_map_zoomin", "", 'l'},
    {"map_zoom_out", "Map: zoom out", held, "-, Pad down", "key_map_zoomout", "", 'm'},
    {"map_whole", "Map: show all", pressed, "0", "key_map_maxzoom", "", 'o'},
    {"map_follow", "Map: follow", pressed, "F", "key_map_follow", "", 'p'},
    {"map_grid", "Map: grid", pressed, "G", "key_map_grid", "", 'q'},
    {"map_mark", "Map: mark", pressed, "M", "key_map_mark", "", 'r'},
    {"map_clear", "Map: clear marks", pressed, "C", "key_map_clearmark", "", 's'},
    {"chat", "Chat", pressed, "T", "key_multi_msg", "", 't'},
    {"watch", "Watch an ally", pressed, "F11", "key_spy", "", 'u'},
    {"controls", "Controls", pressed, "F1"},
    {"save", "Save", pressed, "F2", "key_menu_save", "", 'v'},
    {"load", "Load", pressed, "F3", "key_menu_load", "", 'w'},
    {"options", "Options", pressed, "F4"},
    {"quick_save", "Quick save", pressed, "F6", "key_menu_qsave", "", 'x'},
    {"end_game", "End game", pressed, "F7", "key_menu_endgame", "", 'z'},
    {"quick_load", "Quick load", pressed, "F9", "key_menu_qload", "", ','},
    {"quit", "Quit", pressed, "F10", "key_menu_quit", "", '.'},
    {"pause", "Pause", pressed, "Pause", "key_pause", "", '/'},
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

}  // namespace vecdoom::game
