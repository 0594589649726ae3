#include "display/display.hpp"

#include <future>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/thread_name.hpp"
#include "display/annotation.hpp"
#include "display/feeder.hpp"
#include "display/statistics.hpp"
#include "formats/picture/png.hpp"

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

}  // namespace

Display::Display(Presentation presentation, const Opener& open, const std::string& name)
    : presentation_(std::move(presentation)),
      queue_(presentation_.window_size.value_or(screen::kDefaultSize)),
      output_([open,
               audience = audience()](const std::string& chosen) { return open(chosen, audience); },
              name, presentation_.notify) {}

Audience Display::audience() {
  const bool has_window = !presentation_.headless;
  if (has_window) require_screen();
  if (presentation_.png.empty()) {
    if (!has_window) return {};
    return {[this](const RgbPicture& picture) { queue_.show(picture); }, &queue_};
  }
  return {[this](const RgbPicture& picture) {
    write_file(numbered_file(presentation_.png, pictures_++, ".png"), picture::encode_png(picture));
    queue_.show(picture);
  }};
}

std::unique_ptr<Window> Display::open_window() const {
  if (presentation_.headless) return nullptr;
  auto window = std::make_unique<Window>(
      "vecdoom", presentation_.window_size.value_or(output_.profile().viewport.size),
      presentation_.window_size ? Window::Opening::exact : Window::Opening::enlarged);
  if (presentation_.full_screen) window->set_full_screen(true);
  return window;
}

DisplayTotals Display::run(const Feed& feed) {
  const std::unique_ptr<Window> window = open_window();
  const std::chrono::milliseconds glance{window ? 20 : 100};
  if (window) queue_.attach(*window);
  StatisticsPanel panel;
  Feeder feeder(
      output_, presentation_.frames.value_or(SIZE_MAX),
      [&](VectorList& list) {
        follow_profile(feed);
        annotate(list, feed, feeder, panel);
      },
      [&] {
        const std::lock_guard lock(asking_);
        feed.ask_again(asked_.emplace(output_.profile()));
      });
  std::future<void> relay = relay_lists(feed, feeder);
  const auto stop = [&] {
    queue_.detach();
    feed.stop();
  };
  try {
    follow_profile(feed);
    while (!closed_ && !feeder.is_done() && !interrupted() &&
           !(feed.has_failed && feed.has_failed()) &&
           relay.wait_for(window ? glance * 0 : glance) != std::future_status::ready) {
      if (window) serve_window(*window, feed, glance);
      follow_profile(feed);
    }
  } catch (...) {
    stop();
    throw;
  }
  stop();
  relay.get();
  feeder.finish();
  if (feed.check) feed.check();
  return {feeder.presented(), feeder.skipped()};
}

std::future<void> Display::relay_lists(const Feed& feed, Feeder& feeder) {
  if (feed.forward_lists) {
    return feed.forward_lists(std::bind_front(&Feeder::offer, &feeder),
                              [&] { return feeder.passes_over(Feeder::Clock::now()); });
  }
  asked_ = output_.profile();
  return std::async(std::launch::async, [&] {
    name_this_thread("relay");
    while (const std::optional<VectorList> list = feed.next_list(output_.profile())) {
      feeder.offer(*list);
    }
  });
}

void Display::follow_profile(const Feed& feed) {
  const std::lock_guard lock(asking_);
  const Profile wanted = output_.profile();
  if (std::exchange(asked_, wanted) != wanted && feed.ask_again) feed.ask_again(wanted);
}

void Display::annotate(VectorList& list, const Feed& feed, const Feeder& feeder,
                       StatisticsPanel& panel) {
  if (shows_statistics_) {
    StatisticsPanel::Readings readings{feeder.presented(), feeder.skipped()};
    readings.cpu_times = feed.cpu_times;
    if (feed.times) readings.times = feed.times();
    panel.draw_onto(list, output_.profile(), readings, StatisticsPanel::Clock::now());
  }
  if (const std::string caption = feed.caption ? feed.caption() : ""; !caption.empty()) {
    add_caption(list, output_.profile(), caption);
  }
}

void Display::serve_window(Window& window, const Feed& feed, std::chrono::milliseconds patience) {
  for (auto event = window.next_event(patience); event; event = window.next_event()) {
    handle(*event, feed);
  }
  if (feed.wants_mouse) window.capture_mouse(feed.wants_mouse());
  queue_.serve();
}

void Display::handle(const InputEvent& event, const Feed& feed) {
  constexpr int kPlaceBelowEscape = 53;
  const bool is_key = event.kind == InputEvent::Kind::key_down;
  if (event.kind == InputEvent::Kind::close) {
    closed_ = true;
  } else if (event.presses(key::kF12)) {
    const RgbPicture shot = event.repeat ? RgbPicture() : queue_.screenshot();
    if (!shot.pixels.empty()) presentation_.notify(save_screenshot(shot));
  } else if (is_key && event.scancode == kPlaceBelowEscape) {
    if (!event.repeat) shows_statistics_ = !shows_statistics_;
  } else if (feed.input) {
    feed.input(event);
  }
}

}  // namespace vecdoom::display
