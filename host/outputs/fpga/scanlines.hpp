#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "outputs/fpga/device.hpp"

namespace vecdoom::fpga {

/// Visits the shapes on each scanline as both cores do: in priority order, until the active table
/// is full or the scanline's clocks are spent. A shape that is cut on one scanline is not drawn on
/// any below it. A Shape has top(), bottom() and clocks_at(y). `paint(index, y, clocks_left)` is
/// also called for the shape that runs out of time, with `clocks_left` below zero.
template <typename Shape, typename Paint>
Failsafes walk_scanlines(const std::vector<Shape>& shapes, const DeviceLimits& limits,
                         Paint paint) {
  std::vector<std::vector<size_t>> starting(limits.size.height);
  for (size_t i = 0; i < shapes.size(); ++i) starting[shapes[i].top()].push_back(i);

  Failsafes failsafes;
  std::vector<size_t> continuing;
  std::vector<size_t> crossing;
  int clocks = limits.burst_clocks;
  for (int y = 0; y < limits.size.height; ++y) {
    crossing.clear();
    std::ranges::merge(continuing, starting[y], std::back_inserter(crossing));
    continuing.clear();
    const size_t admitted = std::min<size_t>(crossing.size(), limits.max_active);
    for (size_t i = 0; i < admitted && clocks >= 0; ++i) {
      const Shape& shape = shapes[crossing[i]];
      clocks -= shape.clocks_at(y);
      paint(crossing[i], y, clocks);
      if (clocks >= 0 && y < shape.bottom()) continuing.push_back(crossing[i]);
    }
    failsafes.late_lines += clocks < 0;
    failsafes.table_full_lines += clocks >= 0 && admitted < crossing.size();
    clocks = limits.next_allowance(std::max(clocks, 0));
  }
  return failsafes;
}

}  // namespace vecdoom::fpga
