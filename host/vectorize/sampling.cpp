// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "vectorize/sampling.hpp"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vectorize/sampling.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::vectorize::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little && offsetof(Rows, top) == 0);

constexpr int kFractionBits = 16;
constexpr int kOne = 1 << kFractionBits;

/// Lines along one axis, and the pixels of it that their ends may round to.
struct Axis {
  Axis(Floats line_from, Floats line_to, Ints extents)
      : from(line_from),
        to(line_to),
        low(hn::ConvertTo(kFloats, low_halves(extents)) - all(0.49F)),
        high(hn::ConvertTo(kFloats, high_halves(extents)) + all(0.49F)) {}

  /// False for ends that are not numbers, and for a surface with no pixel.
  FloatMask is_usable() const { return hn::And(hn::Abs(to - from) < all(1e30F), low < high); }

  /// A little wider than cut() is, so that a line that was once cut is not cut again.
  void narrow(Floats& start, Floats& end) const {
    const Floats slack = all(0.005F);
    const Floats least_slope = all(1e-20F);
    const Floats per_pixel =
        all(1.0F) / hn::IfThenElse(hn::Abs(to - from) < least_slope, least_slope, to - from);
    const Floats a = (low - slack - from) * per_pixel;
    const Floats b = (high + slack - from) * per_pixel;
    start = hn::Max(start, hn::Min(a, b));
    end = hn::Min(end, hn::Max(a, b));
  }

  /// Exact at both ends.
  void cut(Floats start, Floats end) {
    const Floats slope = to - from;
    from = hn::Min(hn::Max(from + slope * start, low), high);
    to = hn::Min(hn::Max(to - slope * (all(1.0F) - end), low), high);
  }

  Floats from, to, low, high;
};

HWY_INLINE Floats rounded(Floats place) {
  return hn::Floor(place + all(0.5F));
}

/// Tests samples a vector at a time. Lines are of any length, which no branch could guess, so they
/// are first cut into groups of one vector, and those are tested in a single loop.
class GroupTester {
 public:
  /// Of the first sample, and from one to the next, in fixed point.
  struct Groups {
    Ints x, y, step_x, step_y, column_zero;
  };

  GroupTester(const SurfaceMask& surfaces, const OcclusionMask& occlusion, uint8_t* bits)
      : admitted_(surfaces.store()), hidden_(occlusion.bits()), bits_(bits) {}

  /// Where the results of the next group will lie.
  int next_bit() const { return (tested_ + waiting_) * kLanes; }

  /// Takes the first `count`.
  HWY_INLINE void add(const Groups& groups, int count) {
    const int end = waiting_;
    store(x_[end], groups.x);
    store(y_[end], groups.y);
    store(step_x_[end], groups.step_x);
    store(step_y_[end], groups.step_y);
    store(admitted_at_[end], groups.column_zero);
    waiting_ = end + count;
    if (waiting_ >= kFull) [[unlikely]] {
      flush();
    }
  }

  HWY_NOINLINE void flush() {
    const int count = std::exchange(waiting_, 0);
    for (int first = 0; first < count; first += kLanes) locate(first);
    const Rows* const admitted = admitted_;
    const OcclusionMask::Bits hidden = hidden_;
    uint8_t* const bits = bits_;
    const size_t tested = std::exchange(tested_, tested_ + count);
    for (int i = 0; i < count; ++i) record(passes(i, admitted, hidden), bits, tested + i);
  }

 private:
  static constexpr int kFull = 256;
  static constexpr int kRowMask = OcclusionMask::kBandRows - 1;

  HWY_INLINE void locate(int first) {
    const Ints left = hn::ShiftRight<kFractionBits>(load(x_[first]));
    const Ints rise = hn::Mul(load(step_y_[first]), all(kLanes - 1));
    const Ints top = hn::ShiftRight<kFractionBits>(load(y_[first]) + hn::Min(rise, all(0)));
    const Ints band = hn::ShiftRight<OcclusionMask::kBandShift>(top);
    store(x_[first], hn::And(load(x_[first]), all(kOne - 1)));
    store(admitted_at_[first], load(admitted_at_[first]) + left);
    store(hidden_at_[first], hn::Mul(band, all(static_cast<int32_t>(hidden_.width))) + left);
    store(band_rows_[first], hn::Shl(all(-1), hn::And(top, all(kRowMask))));
  }

  /// A group lies within one vector's width, so a load and a shuffle do the work of a gather.
  HWY_INLINE IntMask passes(int group, const Rows* admitted, OcclusionMask::Bits hidden) const {
    const Ints numbers = hn::Iota(kInts, 0);
    const Ints x = all(x_[group]) + hn::Mul(numbers, all(step_x_[group]));
    const Ints y = all(y_[group]) + hn::Mul(numbers, all(step_y_[group]));
    const auto by_column = hn::IndicesFromVec(kInts, hn::ShiftRight<kFractionBits>(x));
    const Ints rows = hn::TableLookupLanes(load(admitted[admitted_at_[group]]), by_column);
    const Ints below_top = y - hn::ShiftLeft<16>(rows);
    const Ints above_bottom = hn::Or(rows, all(kOne - 1)) - y;

    // The rows above the group are not needed, so those of the next band take their bits.
    const Ints words =
        hn::IfVecThenElse(all(band_rows_[group]), load(hidden.band(0)[hidden_at_[group]]),
                          load(hidden.band(1)[hidden_at_[group]]));
    const Ints covered = hn::Shl(hn::TableLookupLanes(words, by_column),
                                 hn::AndNot(hn::ShiftRight<kFractionBits>(y), all(kRowMask)));
    return hn::Or(hn::Or(below_top, above_bottom), covered) > all(-1);
  }

  HWY_INLINE static void record(IntMask passed, uint8_t* bits, size_t group) {
    uint8_t& byte = bits[group * kLanes / 8];
    const int earlier = group * kLanes % 8;  // bits of narrow vectors, which share a byte
    const uint8_t before = byte;
    hn::StoreMaskBits(kInts, passed, &byte);
    if (earlier != 0) byte = static_cast<uint8_t>(byte << earlier | before);
  }

  const Rows* admitted_;
  OcclusionMask::Bits hidden_;
  uint8_t* bits_;
  int tested_ = 0;
  int waiting_ = 0;
  alignas(64) std::array<int32_t, kFull + 16> x_, y_, step_x_, step_y_;
  std::array<int32_t, kFull + 16> admitted_at_, hidden_at_, band_rows_;
};

class Sampler {
 public:
  Sampler(LineBatch& lines, const SurfaceMask& surfaces, const OcclusionMask& occlusion,
          ShownSamples& shown)
      : lines_(lines), shown_(shown), tester_(surfaces, occlusion, shown.bits.data()) {}

  void run() {
    // Three short loops, since one long chain of divisions would leave the processor idle.
    const int count = lines_.count;
    for (int first = 0; first < count; first += kLanes) cut_to_boxes(first);
    for (int first = 0; first < count; first += kLanes) find_steps(first);
    for (int first = 0; first < count; first += kLanes) sort_by_length(first);
    const auto long_lines = std::span(long_).first(long_count_);
    for (const int line : long_lines) add_groups(line);
    tester_.flush();

    for (int bit = 0; const int line : std::span(short_).first(short_count_)) {
      shown_.first_bit[line] = bit;
      passed_[line] = std::popcount(shown_.bits_at(bit, shown_.samples[line]));
      bit += kLanes;
    }
    for (const int line : long_lines) {
      int passed = 0;
      for (int first = 0; first < shown_.samples[line]; first += ShownSamples::kSamplesInWord) {
        passed += std::popcount(shown_.word(line, first));
      }
      passed_[line] = passed;
    }

    shown_.whole.count = shown_.in_part.count = 0;
    for (int first = 0; first < count; first += kLanes) {
      const Ints passed = load(passed_[first]);
      const IntMask is_whole = passed == load(shown_.samples[first]);
      Chosen(hn::And(is_whole, passed > all(0)))
          .list(first, shown_.whole.numbers.data(), shown_.whole.count);
      Chosen(hn::AndNot(is_whole, passed > all(1)))
          .list(first, shown_.in_part.numbers.data(), shown_.in_part.count);
    }
  }

 private:
  HWY_INLINE void cut_to_boxes(int first) {
    Axis x(load(lines_.from_x[first]), load(lines_.to_x[first]), load(lines_.across[first]));
    Axis y(load(lines_.from_y[first]), load(lines_.to_y[first]), load(lines_.down[first]));
    Floats start = all(0.0F);
    Floats end = all(1.0F);
    x.narrow(start, end);
    y.narrow(start, end);
    const FloatMask is_tested =
        hn::And(hn::And(x.is_usable(), y.is_usable()),
                hn::And(start <= end, hn::FirstN(kFloats, lines_.count - first)));
    x.cut(start, end);
    y.cut(start, end);
    store(lines_.from_x[first], x.from);
    store(lines_.from_y[first], y.from);
    store(lines_.to_x[first], x.to);
    store(lines_.to_y[first], y.to);
    store(passed_[first], hn::VecFromMask(kInts, for_ints(is_tested)));
  }

  HWY_INLINE void find_steps(int first) {
    const Floats from_x = rounded(load(lines_.from_x[first]));
    const Floats from_y = rounded(load(lines_.from_y[first]));
    const Floats to_x = rounded(load(lines_.to_x[first]));
    const Floats to_y = rounded(load(lines_.to_y[first]));
    const Floats left_y = hn::IfThenElse(to_x < from_x, to_y, from_y);
    const Floats run = hn::Abs(to_x - from_x);
    const Floats rise = hn::IfThenElse(to_x < from_x, from_y, to_y) - left_y;
    const Floats steps = hn::Max(run, hn::Abs(rise));
    const Floats one = all(float{kOne});
    const Floats per_step = one / hn::Max(steps, all(1.0F));
    store(shown_.samples[first], hn::ConvertTo(kInts, steps + all(1.0F)));
    store(x_[first], hn::ConvertTo(kInts, (hn::Min(from_x, to_x) + all(0.5F)) * one));
    store(y_[first], hn::ConvertTo(kInts, (left_y + all(0.5F)) * one));
    store(step_x_[first], hn::ConvertTo(kInts, hn::IfThenElse(run == steps, one, run * per_step)));
    store(step_y_[first], hn::ConvertTo(kInts, rise * per_step));
  }

  /// A short line is a group as it stands.
  HWY_INLINE void sort_by_length(int first) {
    const IntMask is_tested = load(passed_[first]) < all(0);
    const IntMask is_long = hn::And(load(shown_.samples[first]) > all(kLanes), is_tested);
    const Chosen short_ones(hn::AndNot(is_long, is_tested));
    tester_.add({short_ones.of(load(x_[first])), short_ones.of(load(y_[first])),
                 short_ones.of(load(step_x_[first])), short_ones.of(load(step_y_[first])),
                 short_ones.of(load(lines_.column_zero[first]))},
                short_ones.count());
    short_ones.list(first, short_.data(), short_count_);
    Chosen(is_long).list(first, long_.data(), long_count_);
  }

  HWY_INLINE void add_groups(int line) {
    shown_.first_bit[line] = tester_.next_bit();
    Ints ahead = hn::Mul(hn::Iota(kInts, 0), all(kLanes));
    const Ints step_x = all(step_x_[line]);
    const Ints step_y = all(step_y_[line]);
    int groups = (shown_.samples[line] + kLanes - 1U) / kLanes;
    do {
      tester_.add({all(x_[line]) + hn::Mul(ahead, step_x), all(y_[line]) + hn::Mul(ahead, step_y),
                   step_x, step_y, all(lines_.column_zero[line])},
                  std::min(groups, kLanes));
      ahead += all(kLanes * kLanes);
      groups -= kLanes;
    } while (groups > 0);
  }

  LineBatch& lines_;
  ShownSamples& shown_;
  GroupTester tester_;
  alignas(64) LineBatch::Lanes<int32_t> x_, y_, step_x_, step_y_;  // as in Groups
  LineBatch::Lanes<int32_t> passed_;  // how many samples; at first -1 if the line is to be tested
  LineBatch::Lanes<int32_t> short_, long_;  // the lines of one group, and the others
  int short_count_ = 0;
  int long_count_ = 0;
};

void test_samples(LineBatch& lines, const SurfaceMask& surfaces, const OcclusionMask& occlusion,
                  ShownSamples& shown) {
  Sampler(lines, surfaces, occlusion, shown).run();
}

}  // namespace
}  // namespace vecdoom::vectorize::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::vectorize {

void ShownSamples::resize(Size screen) {
  // Each line ends in a whole group, and the last one's bits are read a word at a time.
  bits.resize((std::max(screen.width, screen.height) / 8 + 2) * LineBatch::kRoom +
              sizeof(uint64_t));
}

HWY_EXPORT(test_samples);

void test_samples(LineBatch& lines, const SurfaceMask& surfaces, const OcclusionMask& occlusion,
                  ShownSamples& shown) {
  HWY_DYNAMIC_DISPATCH(test_samples)(lines, surfaces, occlusion, shown);
}

}  // namespace vecdoom::vectorize
#endif
