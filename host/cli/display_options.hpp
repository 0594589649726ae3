#pragma once

#include <memory>
#include <string>

#include "cli/commands.hpp"
#include "display/display.hpp"

namespace vecdoom::cli {

/// --device and --baud.
struct DeviceOptions {
  std::string name = "model";
  int baud = fpga::kFastestBaud;

  void add_to(CLI::App& command);

  /// For a command that names its device in another way.
  void add_baud_to(CLI::App& command);

  /// Warnings go to the log.
  std::unique_ptr<fpga::Device> open() const;
};

/// --device, --baud, --headless, --full-screen, --frames and --png.
struct DisplayOptions {
  DeviceOptions device;
  display::DisplayOptions view;

  void add_to(CLI::App& command);

  /// Shows the feed until it ends or the user stops it, and logs what was shown. Call
  /// catch_interrupts() first, so that Ctrl-C is such a stop.
  display::DisplayTotals run(fpga::Device& opened, const display::Feed& feed) const;
};

}  // namespace vecdoom::cli
