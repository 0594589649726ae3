#pragma once

#include "outputs/beam/path.hpp"

namespace vecdoom::beam {

/// The speed limits of a beam that is steered by samples at a fixed rate, as a scope's or a laser's
/// is. A step is the distance from one sample to the next, in screen widths. A dwell is a number of
/// samples for which the beam waits.
struct Pace {
  float lit_step = 1;   // the longest at full brightness
  float dim_step = 1;   // and near black, for a beam whose only brightness is its speed
  float dark_step = 2;  // a longer jump is made in several steps
  float bridge = 0;     // as in plan_path()
  int dark_dwell_before_jump = 0;
  int dark_dwell_after_jump = 0;
  int lit_dwell = 0;     // at each end of a stroke
  int corner_dwell = 0;  // where the beam turns right back; less at a gentler corner
  bool returns_home = false;

  friend bool operator==(const Pace&, const Pace&) = default;
};

/// The fewest samples that can draw the path.
size_t samples_needed(const BeamPath& path, const Pace& pace);

/// Cuts the path into one move for each sample. `spare` more samples than it needs are spread over
/// the lit lines, in proportion to the time that each takes.
std::vector<Move> sample_path(const BeamPath& path, const Pace& pace, size_t spare = 0);

/// From 0 to 1.
float brightness_of(Rgb color);

}  // namespace vecdoom::beam
