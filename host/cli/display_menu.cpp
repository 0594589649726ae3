#include "cli/display_menu.hpp"

#include <algorithm>

namespace vecdoom::cli {

DisplayMenu::DisplayMenu(PresentationOptions& options, const pipeline::Options& pipeline,
                         const game::Preferences& preferences, const CLI::App& command) {
  using screen::Settings;
  const auto start = [&](const char* flag, game::Option& option) {
    const CLI::Option* given = command.get_option_no_throw(flag);
    if (given == nullptr || given->count() == 0) option.load(preferences);
    option.apply(option);
  };
  const auto share = [&](const char* flag, game::Option& option,
                         const std::shared_ptr<std::atomic<float>>& shared) {
    option.value = *shared;
    option.apply = [shared](const game::Option& chosen) {
      *shared = static_cast<float>(chosen.value);
    };
    start(flag, option);
  };
  share("--brightness", brightness_, options.output.brightness);
  share("--fov", fov_, pipeline.fov);

  const auto add = [&](const char* flag, float Settings::*field, game::Option option) {
    option.apply = [shared = options.output.screen, field](const game::Option& chosen) {
      Settings settings = shared->get();
      settings.*field = static_cast<float>(chosen.value);
      shared->set(settings);
    };
    option.default_value = Settings{}.*field;
    option.value = options.output.screen->get().*field;
    start(flag, option);
    screen_.push_back(option);
  };
  add("--line-width", &Settings::line_width,
      {"picture.line_width",
       "Line width",
       0,
       {},
       Settings::kThinnestLine,
       Settings::kWidestLine,
       0.25});
  add("--glow", &Settings::glow, {"picture.glow", "Glow", 0, {}, 0, Settings::kMostGlow, 0.25});
  add("--persistence", &Settings::persistence,
      {"picture.persistence", "Persistence, ms", 0, {}, 0, Settings::kLongestPersistence, 10});
  add("--density", &Settings::density,
      {"picture.density", "Density", 0, {}, Profile::kLeastDensity, Profile::kMostDensity, 0.25});

  if (options.output.device.name.empty() && options.view.png.empty() && !options.view.headless) {
    output_.load(preferences);
    options.output.device.name = output_.text();
  }
}

std::vector<game::Option> DisplayMenu::entries_for(display::Display& display) const {
  game::Option output = output_;
  const std::string now = display.output().name();
  output.value = static_cast<double>(std::ranges::find(output.words, now) - output.words.begin());
  // Hardware is offered only if it was asked for, and is not expected to be there another day.
  output.transient_word = std::ranges::count(output.words, now) == 0 ? now : "";
  if (!output.transient_word.empty()) output.words.push_back(now);
  output.apply = [&display](const game::Option& chosen) { display.output().choose(chosen.text()); };

  std::vector<game::Option> entries{output, brightness_, fov_};
  for (game::Option option : screen_) {
    option.is_offered = [&display] { return display.output().name() == "screen"; };
    entries.push_back(option);
  }
  return entries;
}

}  // namespace vecdoom::cli
