#pragma once

#include <string>

#include "frame/scene.hpp"
#include "sources/game/menu/game_options.hpp"

namespace vecdoom::game {

/// Applies the player's options to each tic's HUD, and adds the messages that are ours.
class HudOptions {
 public:
  /// With no player, as when a demo is recorded as a trace, secrets are not announced.
  HudOptions(const GameOptions& options, bool has_player)
      : options_(options), has_player_(has_player) {}

  /// Shows `message` for two seconds, in place of the game's own. An empty one changes nothing.
  void announce(std::string message);

  /// The HUD must have the level's statistics, which are taken out unless they should show.
  void apply(Scene& scene);

 private:
  void watch_for_secrets(Name map, const LevelStatistics& statistics);

  const GameOptions& options_;
  const bool has_player_;
  std::string message_;
  int message_tics_left_ = 0;
  Name map_;  // these two as of the last tic
  LevelStatistics statistics_;
};

}  // namespace vecdoom::game
