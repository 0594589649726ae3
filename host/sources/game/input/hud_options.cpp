#include "sources/game/input/hud_options.hpp"

#include "base/tic.hpp"

namespace vecdoom::game {

void HudOptions::announce(std::string message) {
  if (message.empty()) return;
  message_ = std::move(message);
  message_tics_left_ = 2 * kTicsPerSecond;
}

void HudOptions::apply(Scene& scene) {
  if (!scene.overlay.hud) return;
  Hud& hud = *scene.overlay.hud;
  hud.layout = static_cast<HudLayout>(options_.hud.value);
  const bool shows_view = !scene.map.empty() && (!scene.automap || scene.automap->is_overlay);
  hud.crosshair = options_.crosshair.value != 0 && shows_view && hud.health > 0 &&
                  scene.overlay.screen == Screen{};

  if (hud.statistics) watch_for_secrets(scene.map, *hud.statistics);
  const Option& statistics = scene.automap ? options_.map_statistics : options_.hud_statistics;
  if (statistics.value == 0) hud.statistics.reset();

  if (options_.messages.value == 0) hud.message.clear();
  if (message_tics_left_ == 0) return;
  --message_tics_left_;
  hud.message = message_;
}

void HudOptions::watch_for_secrets(Name map, const LevelStatistics& statistics) {
  // Loading a game can raise the count too, but then the level's clock jumps.
  const int64_t elapsed = int64_t{statistics.seconds} - statistics_.seconds;
  const bool goes_on = map == map_ && (elapsed == 0 || elapsed == 1);
  if (goes_on && statistics.secrets.found > statistics_.secrets.found && has_player_ &&
      options_.secret_message.value != 0) {
    announce("You have found a secret!");
  }
  map_ = map;
  statistics_ = statistics;
}

}  // namespace vecdoom::game
