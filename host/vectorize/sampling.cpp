// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "vectorize/sampling.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vectorize/sampling.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vecdoom::vectorize::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<int32_t, kSamplesInGroup>;
using Ints = hn::Vec<Tag>;
constexpr Tag kTag;
constexpr int kFractionBits = SampledLines::kFractionBits;

/// Negative for each of the samples at `x` and `y` that does not show. They lie within one vector's
/// width of `corner`, so a load and a shuffle do the work of a gather.
HWY_INLINE Ints failures(Ints x, Ints y, Pixel corner, const Rows* admitted,
                         OcclusionMask::Bits hidden) {
  const auto columns = hn::IndicesFromVec(kTag, hn::Sub(x, hn::Set(kTag, corner.x)));
  const auto look_up = [&](const auto* by_column) HWY_ATTR {
    return hn::TableLookupLanes(
        hn::LoadU(kTag, reinterpret_cast<const int32_t*>(by_column + corner.x)), columns);
  };

  static_assert(std::endian::native == std::endian::little && offsetof(Rows, top) == 0);
  const Ints rows = look_up(admitted);
  const Ints below_top = hn::Sub(y, hn::ShiftRight<16>(hn::ShiftLeft<16>(rows)));
  const Ints above_bottom = hn::Sub(hn::ShiftRight<16>(rows), y);

  const int band = corner.y >> OcclusionMask::kBandShift;
  const Ints word =
      hn::IfThenElse(hn::Eq(hn::ShiftRight<OcclusionMask::kBandShift>(y), hn::Set(kTag, band)),
                     look_up(hidden.band(band)), look_up(hidden.band(band + 1)));
  const Ints covered = hn::Shl(word, hn::AndNot(y, hn::Set(kTag, OcclusionMask::kBandRows - 1)));
  return hn::Or(hn::Or(below_top, above_bottom), covered);
}

HWY_INLINE SampleGroup non_negative_lanes(Ints values) {
  std::array<SampleGroup, 4> bits{};
  hn::StoreMaskBits(kTag, hn::Gt(values, hn::Set(kTag, -1)), reinterpret_cast<uint8_t*>(&bits));
  return bits[0];
}

void test_samples(const SampledLines& lines, size_t count, const Rows* admitted,
                  OcclusionMask::Bits hidden, ShownSamples& shown) {
  const auto lanes = static_cast<int>(hn::Lanes(kTag));
  const Ints numbers = hn::Iota(kTag, 0);
  SampleGroup* group = shown.groups.data();
  for (size_t line = 0; line < count; ++line) {
    const Pixel step{lines.step_x[line], lines.step_y[line]};
    const Pixel stride{step.x * lanes, step.y * lanes};
    Ints x = hn::Add(hn::Set(kTag, lines.x[line]), hn::Mul(numbers, hn::Set(kTag, step.x)));
    Ints y = hn::Add(hn::Set(kTag, lines.y[line]), hn::Mul(numbers, hn::Set(kTag, step.y)));
    Ints still_to_come = hn::Sub(hn::Set(kTag, lines.samples[line] - 1), numbers);
    Pixel corner{lines.x[line], lines.y[line] + std::min(stride.y - step.y, 0)};

    const size_t line_groups = static_cast<unsigned>(lines.samples[line]) / kSamplesInGroup + 1;
    shown.first_group[line] = static_cast<int32_t>(group - shown.groups.data());
    int passed = 0;
    for (size_t i = 0; i < line_groups; ++i) {
      SampleGroup bits = 0;
      for (int lane = 0; lane < kSamplesInGroup; lane += lanes) {
        const Ints failed =
            failures(hn::ShiftRight<kFractionBits>(x), hn::ShiftRight<kFractionBits>(y),
                     {corner.x >> kFractionBits, corner.y >> kFractionBits}, admitted, hidden);
        bits |= non_negative_lanes(hn::Or(failed, still_to_come)) << lane;
        x = hn::Add(x, hn::Set(kTag, stride.x));
        y = hn::Add(y, hn::Set(kTag, stride.y));
        still_to_come = hn::Sub(still_to_come, hn::Set(kTag, lanes));
        corner = {corner.x + stride.x, corner.y + stride.y};
      }
      *group++ = bits;
      passed += std::popcount(uint32_t{bits});
    }
    shown.count[line] = passed;
  }
}

}  // namespace
}  // namespace vecdoom::vectorize::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::vectorize {

HWY_EXPORT(test_samples);

void test_samples(const SampledLines& lines, size_t count, const Rows* admitted,
                  OcclusionMask::Bits hidden, ShownSamples& shown) {
  HWY_DYNAMIC_DISPATCH(test_samples)(lines, count, admitted, hidden, shown);
}

}  // namespace vecdoom::vectorize
#endif
