#pragma once

#include "sources/game/input/bindings.hpp"

namespace vecdoom::game {

/// The options that belong to the game, whatever shows it.
struct GameOptions {
  /// Starts from our defaults. The engine's configuration overrides those, and what was chosen in
  /// the menu overrides both.
  GameOptions(const Preferences& preferences, const EngineSettings& engine_settings);

  /// In the menu's order.
  std::vector<Option*> all();

  Option mouse_speed{"play.mouse_speed", "Mouse speed", 1, {}, 0.1, 10, 0.1};
  Option stick_speed{"play.stick_speed", "Stick speed", 1, {}, 0.2, 3, 0.1};
  Option vertical_look{"play.vertical_look", "Vertical look", 0, {"off", "on", "inverted"}};
  Option always_run{"play.always_run", "Always run", 1, {"off", "on"}};
  Option crosshair{"play.crosshair", "Crosshair", 0, {"off", "on"}};
  Option hud{"play.hud", "HUD", 0, {"full", "minimal", "hidden"}};  // as HudLayout
  Option messages{"play.messages", "Messages", 1, {"off", "on"}};
  Option secret_message{"play.secret_message", "Announce secrets", 1, {"off", "on"}};
  Option hud_statistics{"play.statistics", "Statistics on HUD", 0, {"off", "on"}};
  Option map_statistics{"map.statistics", "Statistics on map", 1, {"off", "on"}};
  Option map_rotates{"map.rotate", "Map rotation", 0, {"off", "on"}};
  Option map_overlay{"map.overlay", "Map overlay", 0, {"off", "on"}};
  Option map_grid{"map.grid", "Map grid", 0, {"off", "on"}};
  Option effects_volume{"sound.effects", "Effects volume", 8, {}, 0, 15};
  Option music_volume{"sound.music", "Music volume", 8, {}, 0, 15};
};

}  // namespace vecdoom::game
