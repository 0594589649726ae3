// Vectors of up to 16 numbers, for the files that Highway compiles once for each instruction set.
// The guard is Highway's, and lets this header in once for each.
#if defined(VECDOOM_BASE_LANES_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef VECDOOM_BASE_LANES_HPP
#undef VECDOOM_BASE_LANES_HPP
#else
#define VECDOOM_BASE_LANES_HPP
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace vecdoom::lanes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> kFloats;
constexpr hn::CappedTag<int32_t, 16> kInts;
constexpr int kLanes = hn::MaxLanes(kFloats);

using Floats = hn::Vec<decltype(kFloats)>;
using Ints = hn::Vec<decltype(kInts)>;
using FloatMask = hn::Mask<decltype(kFloats)>;
using IntMask = hn::Mask<decltype(kInts)>;

HWY_INLINE Floats all(float value) {
  return hn::Set(kFloats, value);
}
HWY_INLINE Ints all(int32_t value) {
  return hn::Set(kInts, value);
}

HWY_INLINE Floats load(const float& first) {
  return hn::LoadU(kFloats, &first);
}
/// Of any items of four bytes.
template <typename Item>
HWY_INLINE Ints load(const Item& first) {
  static_assert(sizeof(Item) == sizeof(int32_t));
  return hn::LoadU(kInts, reinterpret_cast<const int32_t*>(&first));
}

HWY_INLINE void store(float& first, Floats values) {
  hn::StoreU(values, kFloats, &first);
}
template <typename Item>
HWY_INLINE void store(Item& first, Ints values) {
  static_assert(sizeof(Item) == sizeof(int32_t));
  hn::StoreU(values, kInts, reinterpret_cast<int32_t*>(&first));
}

/// Of pairs of 16-bit numbers, the first and the second of each.
HWY_INLINE Ints low_halves(Ints pairs) {
  static_assert(std::endian::native == std::endian::little);
  return hn::ShiftRight<16>(hn::ShiftLeft<16>(pairs));
}
HWY_INLINE Ints high_halves(Ints pairs) {
  return hn::ShiftRight<16>(pairs);
}
HWY_INLINE Ints from_halves(Ints low, Ints high) {
  return hn::Or(hn::And(low, all(0xFFFF)), hn::ShiftLeft<16>(high));
}

template <typename Vector>
HWY_INLINE auto least_of(Vector values) {
  return hn::GetLane(hn::MinOfLanes(hn::DFromV<Vector>(), values));
}
template <typename Vector>
HWY_INLINE auto most_of(Vector values) {
  return hn::GetLane(hn::MaxOfLanes(hn::DFromV<Vector>(), values));
}

HWY_INLINE IntMask for_ints(FloatMask mask) {
  return hn::RebindMask(kInts, mask);
}

/// Moves the same chosen lanes of several vectors to the front, in their order.
class Chosen {
 public:
  HWY_INLINE explicit Chosen(IntMask mask)
      : mask_(mask), count_(static_cast<int>(hn::CountTrue(kInts, mask))) {}

  int count() const { return count_; }

  HWY_INLINE Ints of(Ints values) const {
    if constexpr (kLanes > 8) {
      return hn::Compress(values, mask_);
    } else {
      // Under GCC 12, Highway 1.0.3 copies its own table to the stack for each Compress().
      std::array<uint8_t, 8> bits{};
      hn::StoreMaskBits(kInts, mask_, bits.data());
      return hn::TableLookupLanes(values, hn::IndicesFromVec(kInts, load(kOrders[bits[0]][0])));
    }
  }

  HWY_INLINE Floats of(Floats values) const {
    return hn::BitCast(kFloats, of(hn::BitCast(kInts, values)));
  }

  /// Adds the lanes' numbers, counted from `first`, to a list that has room for a whole vector
  /// more.
  HWY_INLINE void list(int first, int32_t* numbers, int& length) const {
    store(numbers[length], of(hn::Iota(kInts, 0) + all(first)));
    length += count_;
  }

 private:
  /// For each set of lanes, their numbers.
  alignas(32) static constexpr auto kOrders = [] {
    std::array<std::array<int32_t, 8>, 1 << std::min(kLanes, 8)> orders{};
    for (unsigned set = 0; set < orders.size(); ++set) {
      size_t count = 0;
      for (unsigned rest = set; rest != 0; rest &= rest - 1) {
        orders[set][count++] = std::countr_zero(rest);
      }
    }
    return orders;
  }();

  IntMask mask_;
  int count_;
};

}  // namespace vecdoom::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
