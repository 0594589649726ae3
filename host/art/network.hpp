#pragma once

#include "art/lattice.hpp"

namespace vecdoom::art {

struct Pruning {
  float weakest = 0;       // the least mean strength that stays
  float most_ink = 1e9F;   // the greatest total length that stays
  float loose_length = 0;  // a spur this long counts half its strength, and a stray arc a third
};

/// Removes the weakest arc again and again, and fuses the two that it leaves at a junction. So a
/// faint stretch of a strong line survives, and a pattern of cells stays closed.
std::vector<Arc> prune(std::vector<Arc> arcs, const Field& strength, Pruning limits);

/// Strings arcs into long paths that take the straightest way through each junction, and stop
/// where the cosine of the turn would be below `least_cosine`.
std::vector<Path> chain(const std::vector<Arc>& arcs, float least_cosine);

/// The dense, smooth crest lines of `strength` that survive pruning.
std::vector<Path> find_curves(const Field& strength, Pruning limits);

/// The dense borders of a mask. They are closed, unless they go round a grid that wraps.
std::vector<Path> find_borders(const Mask& mask);

/// The dense centre lines of a mask, without spurs shorter than `shortest_spur`.
std::vector<Path> find_centre_lines(const Mask& mask, float shortest_spur);

}  // namespace vecdoom::art
