#pragma once

#include <array>
#include <cstdint>

#include "sim/monitor.hpp"

namespace vecdoom::sim {

/// Decodes the three channels of a DVI cable. It is stricter than a monitor: a symbol is garbled
/// unless it is the very one that the specification's encoder sends at that running disparity.
class DviReceiver {
 public:
  /// `symbols` holds red, green and blue, the last lowest.
  VideoSample decode(uint32_t symbols) {
    const auto channel = [&](int n) {
      const Meaning meaning = meanings_[disparities_[n]][symbols >> 10 * n & 1023];
      disparities_[n] = meaning.disparity;
      return meaning;
    };
    const Meaning blue = channel(0);
    const Meaning green = channel(1);
    const Meaning red = channel(2);
    const uint32_t values = red.value << 16 | green.value << 8 | blue.value;
    const unsigned kinds = red.kind & green.kind & blue.kind;
    if (kinds == kData) return {values | VideoSample::kEnable};
    // Blue's two control bits are the syncs, and the others' are unused.
    return {kinds == kControl && values < 4 ? values * VideoSample::kHsync : VideoSample::kGarbled};
  }

 private:
  static constexpr int kMostDisparity = 8;  // it is always even
  static constexpr uint8_t kBalanced = kMostDisparity / 2;
  static constexpr uint8_t kData = 1;
  static constexpr uint8_t kControl = 2;

  struct alignas(4) Meaning {
    uint8_t kind = 0;
    uint8_t value = 0;
    uint8_t disparity = kBalanced;  // after it, as an index
  };
  using Meanings = std::array<std::array<Meaning, 1024>, kMostDisparity + 1>;

  static Meanings tabulate();

  Meanings meanings_ = tabulate();
  std::array<uint8_t, 3> disparities_{kBalanced, kBalanced, kBalanced};
};

}  // namespace vecdoom::sim
