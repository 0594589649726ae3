#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "frame/vector_list.hpp"
#include "outputs/fpga/ulx3s/color.hpp"

namespace vecdoom::fpga {

/// One way to write a pair of differences. A following form leans on the vector before: its move is
/// from that one's first end, not its second, and its draw is a change to that one's draw.
struct PairForm {
  uint8_t x_bits;
  uint8_t y_bits;
  bool follows = false;
};

/// The forms that give the fewest bits on Freedoom's demos, by selector. The last of each is as
/// wide as the field itself, at which differences wrap around. See docs/link.md.
struct LinkFormat1 {
  static constexpr PairForm kMoves[] = {{0, 0}, {6, 6}, {8, 8}, {10, 10}};
  static constexpr PairForm kDraws[] = {{4, 4}, {4, 0}, {5, 5},   {5, 0},
                                        {7, 7}, {7, 0}, {10, 10}, {10, 0}};
  static constexpr int kColorBits[] = {0, 2, 4, 8};
  static constexpr int kCoordinateBits = 10;
  static constexpr int kSignatureBits = 12;
  static int color_of(const Vector& vector) { return vector.color; }
};

struct LinkFormat2 {
  static constexpr PairForm kMoves[] = {{0, 0},       {0, 8, true},  {7, 5, true},   {8, 7, true},
                                        {9, 8, true}, {10, 9, true}, {11, 11, true}, {13, 13}};
  static constexpr PairForm kDraws[] = {{0, 2, true}, {10, 0}, {0, 11}, {6, 6},
                                        {7, 7, true}, {9, 7},  {10, 9}, {13, 13}};
  static constexpr int kColorBits[] = {0, 4, 6, 17};
  static constexpr int kCoordinateBits = 13;
  static constexpr int kSignatureBits = 24;
  static int color_of(const Vector& vector) {
    return static_cast<int>(to_hue_and_level(vector.rgb));
  }
};

/// Three selectors, the colour and four coordinates.
template <typename Format>
inline constexpr int kLongestCodeBits =
    std::bit_width(std::size(Format::kMoves) - 1) + std::bit_width(std::size(Format::kDraws) - 1) +
    2 + Format::kColorBits[3] + 4 * Format::kCoordinateBits;

template <typename Use>
auto with_link_format(int version, Use use) {
  return version == 1 ? use(LinkFormat1{}) : use(LinkFormat2{});
}

/// Some of a packet's bits: the low `length` of `bits`.
struct BitString {
  uint64_t bits = 0;
  int length = 0;

  static BitString of(int value, int length) { return {value & ((1ULL << length) - 1), length}; }

  friend BitString operator+(BitString a, BitString b) {
    return {a.bits << b.length | b.bits, a.length + b.length};
  }
};

/// Codes each vector by its difference from the one before, in the shortest forms. It has no
/// branches because which form comes next is as good as random.
template <typename Format>
class VectorCoder {
 public:
  /// The selectors with the colour, and the move with the draw. Inlined, it costs a caller that
  /// reads only the lengths a fraction of the work.
  [[gnu::always_inline]] std::array<BitString, 2> code(const Vector& vector) {
    constexpr int kSpareColorBits = 32 - Format::kColorBits[3];
    const int color = Format::color_of(vector);
    const int recolor =
        (color - color_) << kSpareColorBits >> kSpareColorBits;  // the short way round
    const int needed = bits_for(recolor);
    const int color_form =
        (needed > 0) + (needed > Format::kColorBits[1]) + (needed > Format::kColorBits[2]);

    const Pair run{vector.x1 - vector.x0, vector.y1 - vector.y0};
    const auto [move_form, move] = shortest<Format::kMoves>(
        {vector.x0 - last_.x1, vector.y0 - last_.y1}, {vector.x0 - last_.x0, vector.y0 - last_.y0});
    const auto [draw_form, draw] = shortest<Format::kDraws>(
        run, {run.x - (last_.x1 - last_.x0), run.y - (last_.y1 - last_.y0)});
    last_ = vector;
    color_ = color;
    return {move_form + draw_form + BitString::of(color_form, 2) +
                BitString::of(recolor, Format::kColorBits[color_form]),
            move + draw};
  }

 private:
  struct Pair {
    int x;
    int y;
  };

  /// Of two's complement; none for zero.
  static int bits_for(int value) {
    return std::bit_width(static_cast<unsigned>(value ^ (value * 2)) * 2 + 1) - 1;
  }

  /// For each width of x and of y, the shortest form that holds them, as its length and then three
  /// bits of selector; 255 if there is none.
  template <const auto& kForms, bool kFollowing>
  static constexpr auto kChoices = [] {
    std::array<std::array<uint8_t, 32>, 32> choices{};
    for (int x = 0; x < 32; ++x) {
      for (int y = 0; y < 32; ++y) {
        int best = 255;
        for (int selector = 0; const PairForm form : kForms) {
          const bool holds = form.follows == kFollowing &&
                             form.x_bits >= std::min(x, Format::kCoordinateBits) &&
                             form.y_bits >= std::min(y, Format::kCoordinateBits);
          if (holds) best = std::min(best, (form.x_bits + form.y_bits) << 3 | selector);
          ++selector;
        }
        choices[x][y] = static_cast<uint8_t>(best);
      }
    }
    return choices;
  }();

  /// The selector, and the differences.
  template <const auto& kForms>
  [[gnu::always_inline]] static std::array<BitString, 2> shortest(Pair plain, Pair following) {
    uint8_t choice = kChoices<kForms, false>[bits_for(plain.x)][bits_for(plain.y)];
    if constexpr (std::ranges::any_of(kForms, &PairForm::follows)) {
      choice =
          std::min(choice, kChoices<kForms, true>[bits_for(following.x)][bits_for(following.y)]);
    }
    const PairForm form = kForms[choice & 7];
    const Pair pair = form.follows ? following : plain;
    return {BitString::of(choice & 7, std::bit_width(std::size(kForms) - 1)),
            BitString::of(pair.x, form.x_bits) + BitString::of(pair.y, form.y_bits)};
  }

  Vector last_;
  int color_ = 0;
};

}  // namespace vecdoom::fpga
