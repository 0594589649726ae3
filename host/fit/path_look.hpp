#pragma once

#include <bitset>
#include <span>

#include "fit/edge_joiner.hpp"
#include "frame/drawing.hpp"
#include "frame/profile.hpp"

namespace vecdoom::fit {

/// Look::paths and Look::outlines. A beam pays for each jump, so here a line is worth what its
/// whole path is, and the path stays or goes whole. Monsters and the room's outline come first, and
/// are the brightest.
class PathLook {
 public:
  explicit PathLook(Look look) : look_(look) {}

  void redraw(const Drawing& drawing, Drawing& result);

  /// Notes where edges showed. In the next frame a path that lies there is favoured.
  void remember(const Drawing& result, float cutoff);
  void forget() { had_edge_.reset(); }

 private:
  static constexpr Size kCells{80, 60};

  void add_room(std::span<const DrawnLine> edges, Drawing& result);

  /// Calls `visit` with the cells under a line.
  template <typename Visit>
  static void for_each_cell(const DrawnLine& line, Size screen, Visit visit);

  Look look_;
  EdgeJoiner joiner_;
  std::bitset<kCells.area()> had_edge_;
};

}  // namespace vecdoom::fit
