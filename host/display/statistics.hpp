#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "base/cpu_time.hpp"
#include "base/stopwatch.hpp"
#include "frame/profile.hpp"

namespace vecdoom::display {

/// A panel of figures, drawn in vectors so that it shows on a board's monitor too.
class StatisticsPanel {
 public:
  using Clock = std::chrono::steady_clock;

  struct Readings {
    size_t frames_shown = 0;  // since the start
    size_t frames_skipped = 0;
    std::optional<StageTimes> times;      // unknown if the host is elsewhere
    std::function<CpuTimes()> cpu_times;  // asked only when the figures change
  };

  /// Puts the panel in front of `list`, which still fits `profile` afterwards. The figures are
  /// of the list without it, and change twice a second so that they can be read.
  void draw_onto(VectorList& list, const Profile& profile, const Readings& readings,
                 Clock::time_point now);

 private:
  void refresh(const VectorList& list, const Readings& readings, Clock::time_point now);
  void add_stage_rows(const StageTimes& times);
  void add_cpu_rows(const CpuTimes& times, double seconds);
  void add_row(std::string_view label, std::string_view value, Hue hue);

  std::vector<Vector> text_;  // on a screen of 640x480
  int bottom_ = 0;
  Clock::time_point refreshed_;
  size_t frames_then_ = 0;
  CpuTimes cpu_times_then_;
};

}  // namespace vecdoom::display
