#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/size.hpp"

namespace vecdoom::test {

/// How our rasters compare with the engine's own frames.
struct Tally {
  int64_t frames = 0;
  int64_t exact_frames = 0;
  int64_t differing_pixels = 0;
  int worst_frame = 0;

  void add(int differing) {
    ++frames;
    exact_frames += differing == 0 ? 1 : 0;
    differing_pixels += differing;
    worst_frame = std::max(worst_frame, differing);
  }
  double percent_equal() const {
    return 100 - 100.0 * static_cast<double>(differing_pixels) / (frames * kDoomSize.area());
  }
  void print(const std::string& title) const {
    fmt::print("{}: {} frames, {} exact, {} pixels differ, at most {} in a frame, {:.5f}% equal\n",
               title, frames, exact_frames, differing_pixels, worst_frame, percent_equal());
  }
};

}  // namespace vecdoom::test
