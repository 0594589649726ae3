#pragma once

#include <cstdint>

#include "frame/visibility.hpp"

namespace vecdoom::renderer {

/// A height along a wall, as rows with a fraction.
struct Edge {
  static constexpr int kFractionBits = 32;
  static constexpr int64_t kRow = int64_t{1} << kFractionBits;

  int64_t position = 0;  // at the wall's first column
  int64_t step = 0;      // to the next
};

/// The columns of one wall. Every pointer is to the first of them, and null for a part that the
/// wall lacks.
struct WallColumns {
  /// Columns are taken this many at a time, so as many may be read past the last.
  static constexpr int kAtOnce = 16;

  int count = 0;
  int screen_rows = 0;
  bool is_portal = false;
  /// Doom gives rows to two parts where a ceiling lies under a floor, and paints one over the
  /// other. In dsda-doom the ceiling keeps its rows from the floor, and the floor from the upper
  /// band.
  bool planes_keep_rows = false;
  Edge top, bottom;
  Edge lintel, sill;  // of a portal

  Rows* open = nullptr;     // what nearer walls have left; a portal narrows it
  Rows* window = nullptr;   // gets a copy of that from before
  Rows* opening = nullptr;  // and this one from after
  Rows* ceiling = nullptr;  // a plane's column stays as it is if there are no rows to give it
  Rows* upper = nullptr;
  Rows* middle = nullptr;
  Rows* lower = nullptr;
  Rows* floor = nullptr;
};

/// Shares out the open rows of each column among the parts.
void share_columns(const WallColumns& wall);

}  // namespace vecdoom::renderer
