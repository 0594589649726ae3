#pragma once

#include <span>

#include "assets/art/tracer/geometry/path.hpp"

namespace vecdoom::art {

/// Red, green and blue light, each from 0 to about 1.
using Light = std::array<float, 3>;

/// The points of a dense path from `first` to `last`, as one straight line in one colour.
struct Chord {
  size_t first = 0;
  size_t last = 0;
  Light light{};
};

/// The chords that best stand for a dense path and the `lights` at its points. Each must remove
/// `cost_of_chord` of squared error, in place or in colour, so dim stretches get none.
std::vector<Chord> best_chords(const Path& dense, std::span<const Light> lights,
                               float cost_of_chord);

}  // namespace vecdoom::art
