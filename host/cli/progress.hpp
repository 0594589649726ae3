#pragma once

#include <unistd.h>

#include <chrono>

namespace vecdoom::cli {

/// Tells standard error how far a long run has come: in one line that is rewritten on a terminal,
/// and otherwise in a new line now and then.
class Progress {
 public:
  Progress() = default;
  ~Progress() { clear(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `fraction` is 0 if it is unknown.
  void update(size_t frames, double fraction);

  /// Takes the line off the terminal.
  void clear() const;

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point told_ = start_;
};

}  // namespace vecdoom::cli
