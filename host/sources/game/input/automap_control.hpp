#pragma once

#include <functional>
#include <string>

#include "frame/scene.hpp"
#include "sources/game/input/actions.hpp"
#include "sources/game/menu/game_options.hpp"

namespace vecdoom::game {

/// The automap's state, and the keys that change it. The engine knows nothing of it, so using it
/// cannot put a demo or a network game out of step.
class AutomapControl {
 public:
  /// How hard an action is being pressed, from 0 to 1.
  using Pressure = std::function<double(ActionId)>;

  /// The options for the grid, the rotation and the overlay are changed, and kept, by their keys.
  AutomapControl(GameOptions& options, Preferences& preferences, bool is_networked)
      : options_(options), preferences_(preferences), is_networked_(is_networked) {}

  bool is_open() const { return is_open_; }

  /// While it does not follow the player, the keys and the mouse that would move them move the map.
  bool is_panning() const { return is_open_ && centre_.has_value(); }
  static bool pans(ActionId action);

  /// Returns what to tell the player, which is often nothing.
  std::string press(ActionId action);

  /// Hears each letter that is typed in a level, for the cheat.
  void type(int32_t letter);

  /// In counts of the mouse.
  void drag(int right, int down);

  /// Comes once a tic. Moves the map by the keys that are held, and fills in the scene's automap,
  /// if the game has given it one.
  void complete(Scene& scene, const Pressure& pressure);

 private:
  std::string toggle(Option& option);
  void pan(double right, double up);
  void follow_level(const Scene& scene);

  GameOptions& options_;
  Preferences& preferences_;
  const bool is_networked_;

  bool is_open_ = false;
  bool shows_whole_map_ = false;
  float span_ = 1536;
  std::optional<MapPoint> centre_;  // none while it follows the player
  std::vector<MapPoint> marks_;
  size_t next_mark_ = 0;
  Automap::Reveal cheat_ = Automap::Reveal::seen;
  std::string typed_;

  // As of the last tic.
  Name map_;
  MapPoint position_;
  Angle angle_;
};

}  // namespace vecdoom::game
