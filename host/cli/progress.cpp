#include "cli/progress.hpp"

#include <fmt/format.h>

namespace vecdoom::cli {

void Progress::update(size_t frames, double fraction) {
  const Clock::time_point now = Clock::now();
  if (now - told_ < std::chrono::milliseconds(on_terminal_ ? 200 : 5000)) return;
  told_ = now;
  const double rate =
      static_cast<double>(frames) / std::chrono::duration<double>(now - start_).count();
  clear();
  constexpr int kBarWidth = 24;
  const int done = static_cast<int>(kBarWidth * std::min(fraction, 1.0));
  const std::string bar = fraction > 0
                              ? fmt::format("[{:#<{}}{:<{}}] {:.0f}%, ", "", done, "",
                                            kBarWidth - done, 100 * std::min(fraction, 1.0))
                              : "";
  // The cursor goes back to the margin, so that a warning writes over the line.
  fmt::print(stderr, "vecdoom: {}{} frames, {:.1f} a second{}", bar, frames, rate,
             on_terminal_ ? '\r' : '\n');
}

void Progress::clear() const {
  if (on_terminal_) std::fputs("\x1b[K", stderr);
}

}  // namespace vecdoom::cli
