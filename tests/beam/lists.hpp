#pragma once

#include <algorithm>
#include <cmath>
#include <random>

#include "frame/vector_list.hpp"

namespace vecdoom::test {

inline Vector beam_line(int x0, int y0, int x1, int y1, Hue hue = Hue::white) {
  return {int16_t(x0), int16_t(y0), int16_t(x1), int16_t(y1), shade(hue, 1)};
}

/// A red F, which no flip or swap leaves the same. Its stem is the screen's left edge, and its top
/// bar reaches the middle of the top edge.
inline VectorList letter_f() {
  return {.size = {641, 481},
          .vectors = {beam_line(0, 480, 0, 0, Hue::red), beam_line(0, 240, 160, 240, Hue::red),
                      beam_line(320, 0, 0, 0, Hue::red)}};
}

/// How far a point is from that letter, on a screen from -1 to 1 each way with Y up.
inline double distance_to_f(double x, double y) {
  const auto to_bar = [&](double height, double end) {
    return std::hypot(x - std::clamp(x, -1.0, end), y - height);
  };
  return std::min({std::abs(x + 1), to_bar(1, 0), to_bar(0, -0.5)});
}

/// Short zigzags of three lines each, all over the screen, with the lines shuffled.
inline VectorList zigzags(int count, unsigned seed = 1) {
  std::mt19937 random(seed);
  VectorList list;
  for (int i = 0; i < count; ++i) {
    int x = 30 + int(random() % 580);
    int y = 30 + int(random() % 420);
    const auto hue = static_cast<Hue>(random() % kHueCount);
    for (int piece = 0; piece < 3; ++piece) {
      const int next_x = x + 3 + int(random() % 6);
      const int next_y = y - 8 + int(random() % 17);
      list.vectors.push_back(beam_line(x, y, next_x, next_y, hue));
      x = next_x;
      y = next_y;
    }
  }
  std::shuffle(list.vectors.begin(), list.vectors.end(), random);
  return list;
}

}  // namespace vecdoom::test
