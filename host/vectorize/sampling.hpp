#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "vectorize/line_batch.hpp"
#include "vectorize/occlusion_mask.hpp"

namespace vecdoom::vectorize {

/// What shows of a LineBatch. A line's samples are the pixels between its rounded ends, one for
/// each step along its longer axis, from left to right.
struct ShownSamples {
  /// Some of the batch's lines, by number.
  struct Selection {
    std::span<const int32_t> lines() const { return std::span(numbers).first(count); }

    LineBatch::Lanes<int32_t> numbers{};
    int count = 0;
  };

  static constexpr int kSamplesInWord = 56;

  /// Makes room for the longest lines of a screen.
  void resize(Size screen);

  uint64_t bits_at(unsigned first, unsigned count) const {
    uint64_t word = 0;
    std::memcpy(&word, &bits[first / 8], sizeof word);
    return word >> first % 8 & ~(~uint64_t{0} << count);
  }

  /// A bit for each of the line's samples from `first` on, for kSamplesInWord at most.
  uint64_t word(int line, int first) const {
    return bits_at(first_bit[line] + first, std::min(samples[line] - first, int{kSamplesInWord}));
  }

  alignas(64) LineBatch::Lanes<int32_t> samples{};
  LineBatch::Lanes<int32_t> first_bit{};
  Selection whole;
  Selection in_part;  // two samples show, or more
  std::vector<uint8_t> bits;
};

/// Cuts each line to its surface's box, and tests its samples. One shows if the surface admits it
/// and nothing hides it.
void test_samples(LineBatch& lines, const SurfaceMask& surfaces, const OcclusionMask& occlusion,
                  ShownSamples& shown);

}  // namespace vecdoom::vectorize
