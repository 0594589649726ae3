#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "vectors/vector_list.hpp"

namespace vecdoom::device {

/// Coordinates on the link are this wide, and differences between them wrap around.
inline constexpr int kCoordinateBits = 10;

/// One vector as the link carries it: the low `length` bits of `bits`.
struct VectorCode {
  uint64_t bits = 0;
  int length = 0;
};

/// Codes each vector by its difference from the one before; see docs/link.md. It has no branches
/// because which form comes next is as good as random.
class VectorCoder {
 public:
  static constexpr int kLongestCode = 5 + 4 * kCoordinateBits + 8;

  VectorCode code(const Vector& vector) {
    const int move_x = vector.x0 - pen_x_;
    const int move_y = vector.y0 - pen_y_;
    const int draw_x = vector.x1 - vector.x0;
    const int draw_y = vector.y1 - vector.y0;
    const Form move = kMoveForms[bits_needed(move_x, move_y)];
    const Form draw = kDrawForms[bits_needed(draw_x, draw_y)];
    const int recolors = vector.color != color_;
    pen_x_ = vector.x1;
    pen_y_ = vector.y1;
    color_ = vector.color;

    VectorCode result;
    const auto append = [&result](int value, int width) {
      result.bits = result.bits << width | (value & ((1 << width) - 1));
      result.length += width;
    };
    append(move.selector << 3 | draw.selector << 1 | recolors, 5);
    append(vector.color, recolors * 8);
    append(move_x, move.width);
    append(move_y, move.width);
    append(draw_x, draw.width);
    append(draw_y, draw.width);
    return result;
  }

 private:
  struct Form {
    uint8_t selector;
    uint8_t width;
  };
  /// By the number of bits that a pair of differences needs.
  using Forms = std::array<Form, 19>;

  static constexpr auto forms_of = [](std::array<uint8_t, 4> widths) {
    Forms forms{};
    uint8_t selector = 0;
    for (size_t needed = 0; needed < forms.size(); ++needed) {
      if (needed > widths[selector] && selector < 3) ++selector;
      forms[needed] = {selector, widths[selector]};
    }
    return forms;
  };
  static constexpr Forms kMoveForms = forms_of({0, 4, 6, kCoordinateBits});
  static constexpr Forms kDrawForms = forms_of({3, 4, 6, kCoordinateBits});

  /// The narrowest two's complement that holds both values; 0 if both are zero.
  static int bits_needed(int a, int b) {
    const auto changes = static_cast<unsigned>((a ^ (a * 2)) | (b ^ (b * 2)));
    return static_cast<int>(std::bit_width(changes * 2 + 1)) - 1;
  }

  int pen_x_ = 0;
  int pen_y_ = 0;
  uint8_t color_ = 0;
};

}  // namespace vecdoom::device
