#pragma once

#include <array>
#include <vector>

#include "frame/visibility.hpp"
#include "vectorize/occlusion_mask.hpp"

namespace vecdoom::vectorize {

/// Lines side by side, each as one pixel for every step along its longer axis, from left to right.
struct SampledLines {
  static constexpr int kSize = 64;
  static constexpr int kFractionBits = 16;
  using Lanes = std::array<int32_t, kSize>;

  Lanes x{}, y{}, step_x{}, step_y{};  // in fixed point
  Lanes samples{};
};

/// A bit for each of 16 samples. They are tested together, and so the masks are read up to twice as
/// far past a line's end.
using SampleGroup = uint16_t;
inline constexpr int kSamplesInGroup = 16;

/// What shows of some SampledLines.
struct ShownSamples {
  std::vector<SampleGroup> groups;  // each line starts a new one, and ends in a bit that is clear
  SampledLines::Lanes first_group{};
  SampledLines::Lanes count{};
};

/// A sample shows if `admitted`, by column, lets it through and nothing hides it. `shown` must have
/// room for the groups of all the lines.
void test_samples(const SampledLines& lines, size_t count, const Rows* admitted,
                  OcclusionMask::Bits hidden, ShownSamples& shown);

}  // namespace vecdoom::vectorize
