#include "cli/display_options.hpp"

#include <spdlog/spdlog.h>

#include "cli/host.hpp"
#include "sim/open_device.hpp"

namespace vecdoom::cli {

void DeviceOptions::add_to(CLI::App& command) {
  command.add_option("--device", name, "model, rtl, or a board's serial port")
      ->type_name("D")
      ->capture_default_str();
  add_baud_to(command);
}

void DeviceOptions::add_baud_to(CLI::App& command) {
  command.add_option("--baud", baud, "The link's rate")->type_name("N")->capture_default_str();
}

std::unique_ptr<fpga::Device> DeviceOptions::open() const {
  return sim::open_device(name, {.baud = baud, .warn = log_warning});
}

void DisplayOptions::add_to(CLI::App& command) {
  device.add_to(command);
  CLI::Option* headless = command.add_flag("--headless", view.headless, "Open no window");
  command.add_flag("--full-screen", view.full_screen, "Fill the screen; Alt+Enter toggles it")
      ->excludes(headless);
  command.add_option("--frames", view.frames, "Stop after this many frames")
      ->type_name("N")
      ->check(from_one_to());
  command.add_option("--png", view.png, "Write each frame's picture here")->type_name("DIR");
}

display::DisplayTotals DisplayOptions::run(fpga::Device& opened, const display::Feed& feed) const {
  display::DisplayOptions options = view;
  options.notify = [](const std::string& news) { spdlog::info("{}", news); };
  const display::DisplayTotals totals = display::run_display(opened, feed, options);
  spdlog::info("frames shown on {}: {}; skipped: {}", device.name, totals.shown, totals.skipped);
  if (!view.png.empty() && totals.shown > 0) spdlog::info("pictures are in {}", view.png.string());
  return totals;
}

}  // namespace vecdoom::cli
