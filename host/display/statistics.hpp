#pragma once

#include "base/stopwatch.hpp"
#include "delivery/clock.hpp"
#include "delivery/controls.hpp"
#include "frame/drawing.hpp"

namespace vecdoom::display {

/// A panel of figures, drawn in vectors so that it shows on a board's monitor too.
class StatisticsPanel {
 public:
  struct Readings {
    size_t frames_shown = 0;  // since the start
    size_t frames_skipped = 0;
    StageTimes times{};
  };

  /// Takes the figures of a list that was shown, which include the panel's own lines. They change
  /// only twice a second, so that they can be read.
  void update(const VectorList& list, const Readings& readings, const delivery::Status& status,
              delivery::TimePoint now);

  void add_to(Drawing& drawing) const;

 private:
  void add_stage_rows(const StageTimes& times);
  void add_cpu_rows(const CpuTimes& times, double seconds);
  void add_row(std::string_view label, std::string_view value, Hue hue);

  std::vector<Vector> text_;  // on a screen of 640x480
  int bottom_ = 0;
  delivery::TimePoint refreshed_;
  size_t frames_then_ = 0;
  CpuTimes cpu_times_then_;
};

}  // namespace vecdoom::display
