#pragma once

#include "assets/art/tracer/geometry/lattice.hpp"
#include "assets/art/tracer/image/line_response.hpp"

namespace vecdoom::art {

struct Pruning {
  float weakest = 0;         // the least mean strength that stays
  float most_length = 1e9F;  // the greatest total length that stays
  float loose_length = 0;    // a spur this long counts half its strength, and a stray arc a third
};

/// Draws together the junctions at the ends of each arc under `shortest` texels. Two lines that
/// cross on a lattice often make two junctions.
std::vector<Arc> contract(std::vector<Arc> arcs, float shortest);

/// Strings arcs into long paths that take the straightest way through each junction, and stop
/// where the cosine of the turn would be below `least_cosine`.
std::vector<Path> chain(const std::vector<Arc>& arcs, float least_cosine);

/// The dense, smooth crests of a line response. The weakest arc is removed again and again, and the
/// two that it leaves at a junction are fused. So a faint stretch of a strong line survives, and a
/// pattern of cells stays closed.
std::vector<Path> find_curves(const LineResponse& response, Pruning limits);

/// The crests of `height` that enclose cells, pruned in the same way, and with no loose ends.
std::vector<Arc> find_cells(const ScalarMap& height, float lowest, float most_length);

/// The dense borders of a mask. They are closed, unless they go round a grid that wraps.
std::vector<Path> find_borders(const Mask& mask);

/// The simplified borders of a mask that does not wrap. They lie on its edge at a `level` of 0.5,
/// and further inside at a higher one, which parts shapes that nearly touch.
std::vector<Path> inset_borders(const Mask& mask, float level);

/// The dense centre lines of a mask, without spurs and crossbars under `shortest` texels.
std::vector<Path> find_centre_lines(const Mask& mask, float shortest);

}  // namespace vecdoom::art
