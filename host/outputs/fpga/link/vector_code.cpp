// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "outputs/fpga/link/vector_code.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outputs/fpga/link/vector_code.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::fpga::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

/// Some of a packet's bits: the low `length` of `bits`.
struct BitString {
  HWY_INLINE static BitString of(Ints value, Ints length) {
    return {hn::AndNot(hn::Shl(all(-1), length), value), length};
  }

  HWY_INLINE BitString then(BitString next) const {
    return {hn::Or(hn::Shl(bits, next.length), next.bits), length + next.length};
  }

  Ints bits;
  Ints length;
};

struct Pair {
  HWY_INLINE Pair minus(Pair other) const { return {x - other.x, y - other.y}; }

  Ints x;
  Ints y;
};

/// In two's complement. No bits hold only zero.
HWY_INLINE IntMask holds(int bits, Ints value) {
  return hn::Xor(value, value + value) < all(1 << bits);
}

/// A form as one number, which is least for the shortest: its length, and then four bits each for
/// its selector, whether it follows, and the bits of x and of y.
constexpr int key_of(PairForm form, int selector) {
  return (form.x_bits + form.y_bits) << 16 | selector << 12 | form.follows << 8 | form.x_bits << 4 |
         form.y_bits;
}

/// The selector of the shortest form, and the differences in that form.
template <const auto& kForms, int kWholeBits>
HWY_INLINE std::array<BitString, 2> shortest(Pair plain, Pair following) {
  constexpr int kCount = std::size(kForms);
  constexpr int kSelectorBits = std::bit_width(kCount - 1U);
  Ints best = all(INT32_MAX);
#pragma GCC unroll 8
  for (int selector = 0; selector < kCount; ++selector) {
    const PairForm form = kForms[selector];
    const Pair pair = form.follows ? following : plain;
    const IntMask fits = hn::And(holds(form.x_bits == kWholeBits ? 30 : form.x_bits, pair.x),
                                 holds(form.y_bits == kWholeBits ? 30 : form.y_bits, pair.y));
    best = hn::IfThenElse(fits, hn::Min(best, all(key_of(form, selector))), best);
  }
  const IntMask follows = hn::TestBit(best, all(1 << 8));
  return {BitString::of(hn::ShiftRight<12>(best), all(kSelectorBits)),
          BitString::of(hn::IfThenElse(follows, following.x, plain.x),
                        hn::And(hn::ShiftRight<4>(best), all(15)))
              .then(BitString::of(hn::IfThenElse(follows, following.y, plain.y),
                                  hn::And(best, all(15))))};
}

/// The selector, and the change of colour the short way round.
template <typename Format>
HWY_INLINE BitString recolored(Ints change) {
  constexpr int kSpareBits = 32 - Format::kColorBits[3];
  change = hn::ShiftRight<kSpareBits>(hn::ShiftLeft<kSpareBits>(change));
  Ints selector = all(3);
  Ints length = all(Format::kColorBits[3]);
  for (const int form : {2, 1, 0}) {
    const IntMask fits = holds(Format::kColorBits[form], change);
    selector = hn::IfThenElse(fits, all(form), selector);
    length = hn::IfThenElse(fits, all(Format::kColorBits[form]), length);
  }
  return BitString{selector, all(2)}.then(BitString::of(change, length));
}

template <typename Format>
void code_batch(const Vector& before, std::span<const Vector> vectors, CodeBatch& codes) {
  using End = std::array<int16_t, 2>;
  std::array<End, CodeBatch::kSize + 1> starts{}, ends{};
  std::array<int32_t, CodeBatch::kSize + 1> colors{};
  const auto put = [&](size_t place, const Vector& vector) {
    starts[place] = {vector.x0, vector.y0};
    ends[place] = {vector.x1, vector.y1};
    colors[place] = Format::color_of(vector);
  };
  put(0, before);
  for (size_t i = 0; i < vectors.size(); ++i) put(i + 1, vectors[i]);

  const auto pair = [](const End& first) HWY_ATTR {
    return Pair{low_halves(load(first)), high_halves(load(first))};
  };
  Ints bits = all(0);
  for (size_t i = 0; i < vectors.size(); i += kLanes) {
    const Pair start = pair(starts[i + 1]);
    const Pair run = pair(ends[i + 1]).minus(start);
    const auto [move_form, move] = shortest<Format::kMoves, Format::kCoordinateBits>(
        start.minus(pair(ends[i])), start.minus(pair(starts[i])));
    const auto [draw_form, draw] = shortest<Format::kDraws, Format::kCoordinateBits>(
        run, run.minus(pair(ends[i]).minus(pair(starts[i]))));
    const BitString head =
        move_form.then(draw_form).then(recolored<Format>(load(colors[i + 1]) - load(colors[i])));
    store(codes.heads[i], head.bits);
    store(codes.head_lengths[i], head.length);
    store(codes.moves[i], move.bits);
    store(codes.draws[i], draw.bits);
    store(codes.draw_lengths[i], draw.length);
    store(codes.tail_lengths[i], move.length + draw.length);
    bits += hn::IfThenElseZero(hn::FirstN(kInts, vectors.size() - i),
                               head.length + move.length + draw.length);
  }
  codes.bits = hn::GetLane(hn::SumOfLanes(kInts, bits));
}

void code_vectors(const Vector& before, std::span<const Vector> vectors, int link_version,
                  CodeBatch& codes) {
  (link_version == 1 ? code_batch<LinkFormat1> : code_batch<LinkFormat2>)(before, vectors, codes);
}

}  // namespace
}  // namespace vecdoom::fpga::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::fpga {

HWY_EXPORT(code_vectors);

void code_vectors(const Vector& before, std::span<const Vector> vectors, int link_version,
                  CodeBatch& codes) {
  HWY_DYNAMIC_DISPATCH(code_vectors)(before, vectors, link_version, codes);
}

}  // namespace vecdoom::fpga
#endif
