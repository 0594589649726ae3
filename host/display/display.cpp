#include "display/display.hpp"

#include <atomic>
#include <future>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "display/feeder.hpp"
#include "display/statistics.hpp"
#include "formats/picture/png.hpp"
#include "outputs/fpga/icebreaker/model.hpp"
#include "outputs/fpga/signature.hpp"
#include "outputs/window/window.hpp"

namespace vecdoom::display {
namespace {

std::string save_screenshot(const RgbPicture& shot) {
  try {
    for (int number = 1;; ++number) {
      const std::filesystem::path file = fmt::format("vecdoom-{:04}.png", number);
      if (exists(file)) continue;
      write_file(file, picture::encode_png(shot));
      return "saved " + absolute(file).string();
    }
  } catch (const std::exception& error) {
    return fmt::format("no screenshot: {}", error.what());  // which is no reason to end a game
  }
}

/// Three threads: one relays lists to the feeder, the feeder's waits on the device, and the main
/// one serves the window.
class Display {
 public:
  Display(fpga::Device& device, const Feed& feed, const DisplayOptions& options)
      : feed_(feed),
        options_(options),
        limits_(device.limits()),
        window_(options.headless ? nullptr : std::make_unique<Window>("vecdoom", limits_.size)),
        feeder_(device, std::bind_front(&Display::receive, this)) {
    if (window_ && options.full_screen) window_->set_full_screen(true);
  }

  DisplayTotals run() {
    constexpr std::chrono::milliseconds kGlance{20};
    std::future<void> relay = std::async(std::launch::async, &Display::relay_lists, this);
    try {
      while (!closed_ && !has_enough() && !interrupted() &&
             relay.wait_for(window_ ? kGlance * 0 : kGlance) != std::future_status::ready) {
        if (window_) serve_window(kGlance);
      }
    } catch (...) {
      feed_.stop();
      throw;
    }
    feed_.stop();
    relay.get();
    if (feed_.check) feed_.check();
    return {shown_, feeder_.skipped()};
  }

 private:
  bool has_enough() const { return options_.frames && shown_ >= *options_.frames; }

  void relay_lists() {
    StatisticsPanel panel(limits_);
    while (std::optional<VectorList> list = feed_.next_list()) {
      if (shows_statistics_) {
        StatisticsPanel::Readings readings{shown_, feeder_.skipped()};
        if (feed_.times) readings.times = feed_.times();
        panel.draw_onto(*list, readings, StatisticsPanel::Clock::now());
      }
      feeder_.offer(std::move(*list));
    }
    feeder_.finish();
  }

  /// A board sends no picture back, so the model's stands in for it.
  void receive(const VectorList& list, fpga::Shown shown) {
    if (has_enough()) return;
    if (!shown.picture && (window_ || !options_.png.empty())) {
      shown.picture = to_rgb(fpga::expect(list, limits_).picture, fpga::pin_palette(list.tint));
    }
    if (!options_.png.empty()) {
      write_file(numbered_file(options_.png, shown_, ".png"), picture::encode_png(*shown.picture));
    }
    ++shown_;
    if (!window_) return;
    const std::lock_guard lock(mutex_);
    fresh_ = std::move(shown.picture);
    window_->wake();
  }

  void serve_window(std::chrono::milliseconds patience) {
    for (auto event = window_->next_event(patience); event; event = window_->next_event()) {
      handle(*event);
    }
    if (feed_.wants_mouse) window_->capture_mouse(feed_.wants_mouse());

    std::unique_lock lock(mutex_);
    if (!fresh_) return;
    on_screen_ = *std::exchange(fresh_, std::nullopt);
    lock.unlock();
    window_->show(on_screen_);
  }

  void handle(const InputEvent& event) {
    constexpr int kPlaceBelowEscape = 53;
    const bool is_key = event.kind == InputEvent::Kind::key_down;
    if (event.kind == InputEvent::Kind::close) {
      closed_ = true;
    } else if (event.presses(key::kF12)) {
      if (!event.repeat && !on_screen_.pixels.empty()) options_.notify(save_screenshot(on_screen_));
    } else if (is_key && event.scancode == kPlaceBelowEscape) {
      if (!event.repeat) shows_statistics_ = !shows_statistics_;
    } else if (feed_.input) {
      feed_.input(event);
    }
  }

  const Feed& feed_;
  const DisplayOptions& options_;
  const fpga::DeviceLimits limits_;
  const std::unique_ptr<Window> window_;
  RgbPicture on_screen_;
  bool closed_ = false;

  std::atomic<size_t> shown_ = 0;
  std::atomic<bool> shows_statistics_ = false;
  std::mutex mutex_;
  std::optional<RgbPicture> fresh_;  // guarded by the mutex
  Feeder feeder_;                    // last, so that it stops before the rest goes
};

}  // namespace

DisplayTotals run_display(fpga::Device& device, const Feed& feed, const DisplayOptions& options) {
  return Display(device, feed, options).run();
}

}  // namespace vecdoom::display
