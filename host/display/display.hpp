#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>

#include "base/cpu_time.hpp"
#include "base/input.hpp"
#include "base/stopwatch.hpp"
#include "display/output_switch.hpp"
#include "display/window_queue.hpp"

namespace vecdoom::display {

struct Presentation {
  bool headless = false;
  bool full_screen = false;
  std::optional<Size> window_size;  // default: to suit the output
  std::optional<size_t> frames;     // stop after this many
  std::filesystem::path png;        // a folder for each picture shown; empty for none
  /// Hears where each screenshot went, or why it did not.
  std::function<void(const std::string&)> notify = [](const std::string&) {};
};

/// Where an output's pictures go.
struct Audience {
  Preview preview;
  /// For an output that can draw in the window itself. Null if there is none, or pictures are kept.
  screen::Surface* window = nullptr;
};

/// Where lists come from and input goes. Only the first two are required.
struct Feed {
  /// Waits for a newer list; nothing at the end. Called on a thread of its own.
  std::function<std::optional<VectorList>(const Profile&)> next_list;
  /// Makes next_list() give nothing, even in mid-wait.
  std::function<void()> stop;
  /// Used in place of next_list() if it is set. It passes on the lists that ask_again() asks for as
  /// they are made, but for those that are passed over. Its result is ready at the end.
  std::function<std::future<void>(std::function<void(const VectorList&)> take,
                                  std::function<bool()> passes_over)>
      forward_lists;
  /// The profile has changed, perhaps while next_list() waits, or a list that was passed over is
  /// wanted after all.
  std::function<void(const Profile&)> ask_again;
  /// Whether something beside the display has failed, which ends the run.
  std::function<bool()> has_failed;
  /// Comes last. Throws if it was a failure that ended the feed.
  std::function<void()> check;
  std::function<StageTimes()> times;
  std::function<CpuTimes()> cpu_times = cpu_times_by_thread;
  /// A few words for the top right corner, which no recording shows.
  std::function<std::string()> caption;
  std::function<void(const InputEvent&)> input;
  std::function<bool()> wants_mouse;
};

struct DisplayTotals {
  size_t shown = 0;
  size_t skipped = 0;
};

class Feeder;
class StatisticsPanel;

/// Shows a feed on an output, and the output's pictures in a window. One thread waits on the
/// output, another on next_list(), and the main one, which must call it, serves the window. F12
/// saves a screenshot in the current folder, and the key below Escape toggles statistics.
class Display {
 public:
  using Opener = std::function<std::unique_ptr<Output>(const std::string& name, const Audience&)>;

  /// Opens the output of that name. Throws an Error if there is no screen for the window.
  Display(Presentation presentation, const Opener& open, const std::string& name);

  /// Any thread may choose another.
  OutputSwitch& output() { return output_; }

  /// Until the feed ends, the window is closed, enough frames have been shown or the program is
  /// interrupted(). Call it once.
  DisplayTotals run(const Feed& feed);

 private:
  Audience audience();
  std::unique_ptr<Window> open_window() const;
  std::future<void> relay_lists(const Feed& feed, Feeder& feeder);
  void follow_profile(const Feed& feed);
  void annotate(VectorList& list, const Feed& feed, const Feeder& feeder, StatisticsPanel& panel);
  void serve_window(Window& window, const Feed& feed, std::chrono::milliseconds patience);
  void handle(const InputEvent& event, const Feed& feed);

  const Presentation presentation_;
  WindowQueue queue_;
  size_t pictures_ = 0;
  bool closed_ = false;
  std::atomic<bool> shows_statistics_ = false;
  OutputSwitch output_;
  std::mutex asking_;  // guards `asked_`
  std::optional<Profile> asked_;
};

}  // namespace vecdoom::display
