#pragma once

#include "cli/presentation_options.hpp"
#include "sources/game/menu/preferences.hpp"

namespace vecdoom::cli {

/// The lines of the game's options menu that are about the picture.
class DisplayMenu {
 public:
  /// Puts what the player chose another day into `options`, wherever `command` has no flag for it.
  DisplayMenu(PresentationOptions& options, const pipeline::Options& pipeline,
              const game::Preferences& preferences, const CLI::App& command);

  std::vector<game::Option> entries_for(display::Display& display) const;

 private:
  game::Option output_{"picture.output", "Output", 0, {"screen", "model", "model:ulx3s", "rtl"}};
  game::Option brightness_{"picture.brightness",     "Brightness", 1, {}, Profile::kLeastBrightness,
                           Profile::kMostBrightness, 0.25};
  game::Option fov_{
      "picture.fov", "Field of view", Scene::kUsualFov, {}, Scene::kLeastFov, Scene::kMostFov, 5};
  std::vector<game::Option> screen_;
};

}  // namespace vecdoom::cli
