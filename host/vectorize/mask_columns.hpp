#pragma once

#include <span>

#include "vectorize/perspective.hpp"

// The loops over a SurfaceMask's columns.

namespace vecdoom::vectorize {

/// They take this many columns at a time, and so may read and write as many too much.
inline constexpr int kMaskColumnsAtOnce = 16;

/// Each column takes in the rows of its two neighbours, and grows by one. A neighbour's rows that
/// do not touch the column's are left out, so that the column stays one run. Returns the rows from
/// the highest of any column to the lowest.
Rows dilate(const Rows* owned, std::span<Rows> admitted, int last_row);

/// What some pixels show of a plane.
struct PlanePart {
  TexelBox texels;
  float nearest = 0;  // the least depth
};

/// Of the pixels in `columns`, of which the first is `left`.
PlanePart part_shown(std::span<const Rows> columns, int left, const TexelLookup& lookup);

}  // namespace vecdoom::vectorize
