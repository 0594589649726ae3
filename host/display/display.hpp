#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "base/input.hpp"
#include "base/stopwatch.hpp"
#include "outputs/fpga/device.hpp"

namespace vecdoom::display {

struct DisplayOptions {
  bool headless = false;
  bool full_screen = false;
  std::optional<size_t> frames;  // stop after this many
  std::filesystem::path png;     // a folder for each picture shown; empty for none
  /// Hears where each screenshot went, or why it did not.
  std::function<void(const std::string&)> notify = [](const std::string&) {};
};

/// Where lists come from and input goes. Only the first two are required.
struct Feed {
  /// Waits for a newer list; nothing at the end. Called on a thread of its own.
  std::function<std::optional<VectorList>()> next_list;
  /// Makes next_list() give nothing, even in mid-wait.
  std::function<void()> stop;
  /// Comes last. Throws if it was a failure that ended the feed.
  std::function<void()> check;
  std::function<StageTimes()> times;
  std::function<void(const InputEvent&)> input;
  std::function<bool()> wants_mouse;
};

struct DisplayTotals {
  size_t shown = 0;
  size_t skipped = 0;
};

/// Shows a feed on a device, and the device's pictures in a window, until the feed ends, the
/// window is closed, enough frames have been shown or the program is interrupted().
/// F12 saves a screenshot in the current folder, and the key below Escape toggles statistics.
/// Call it from the main thread.
DisplayTotals run_display(fpga::Device& device, const Feed& feed, const DisplayOptions& options);

}  // namespace vecdoom::display
