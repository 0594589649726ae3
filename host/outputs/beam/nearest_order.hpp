#pragma once

#include <span>
#include <utility>

#include "outputs/beam/path.hpp"

namespace vecdoom::beam {

/// A stroke, with the direction in which it will be drawn: from `start` to `end`.
struct DirectedStroke {
  BeamPoint start;
  BeamPoint end;
  std::span<const Move> moves;
  bool backward = false;

  void turn_round() {
    std::swap(start, end);
    backward = !backward;
  }
};

/// Orders and turns the strokes so that, from `beam` on, each starts at the nearest end that is
/// left. Ties go to the stroke that is earlier in the span. The time grows as n log n.
void order_by_nearest(std::span<DirectedStroke> strokes, BeamPoint beam);

}  // namespace vecdoom::beam
