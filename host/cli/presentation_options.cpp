#include "cli/presentation_options.hpp"

#include <spdlog/spdlog.h>

namespace vecdoom::cli {

void PresentationOptions::add_to(CLI::App& command) {
  output.add_to(command, "screen in a window without --png, or else model");
  CLI::Option* headless = command.add_flag("--headless", view.headless, "Open no window");
  command.add_flag("--full-screen", view.full_screen, "Fill the screen; Alt+Enter toggles it")
      ->excludes(headless);
  command.add_option("--frames", view.frames, "Stop after this many frames")
      ->type_name("N")
      ->check(from_one_to());
  command.add_option("--png", view.png, "Write each frame's picture here")->type_name("DIR");
  recordings.add_to(command);
}

std::unique_ptr<display::Display> PresentationOptions::open() const {
  display::Presentation presentation = view;
  presentation.window_size = output.size;
  presentation.notify = [](const std::string& news) { spdlog::info("{}", news); };
  const char* const usual = !view.headless && view.png.empty() ? "screen" : "model";
  return std::make_unique<display::Display>(
      presentation,
      [this](const std::string& name, const display::Audience& audience) {
        return output.open(name, {audience});
      },
      output.device.name.empty() ? usual : output.device.name);
}

void PresentationOptions::run(display::Display& display, display::Feed feed,
                              const std::function<display::Feed()>& subscribe,
                              SoundBus* sound) const {
  std::list<display::LiveRecorder> recorders;
  for (std::unique_ptr<Recording>& recording : recordings.open(output, sound)) {
    recorders.emplace_back(std::move(recording), subscribe());
  }
  ClipKey clips(output, sound, subscribe);
  feed.caption = [&] { return clips.caption(); };
  feed.input = [&, pass_on = feed.input](const InputEvent& event) {
    if (event.presses(key::kF5)) {
      if (!event.repeat) clips.press();
    } else if (pass_on) {
      pass_on(event);
    }
  };
  feed.has_failed = [&] {
    clips.check();
    return std::ranges::any_of(recorders, &display::LiveRecorder::has_failed);
  };
  const display::DisplayTotals totals = display.run(feed);
  for (display::LiveRecorder& recorder : recorders) recorder.finish();
  spdlog::info("frames shown on {}: {}; skipped: {}", display.output().name(), totals.shown,
               totals.skipped);
  if (!view.png.empty() && totals.shown > 0) spdlog::info("pictures are in {}", view.png.string());
}

}  // namespace vecdoom::cli
