#pragma once

#include <array>
#include <cstdint>

#include "frame/vector_list.hpp"

namespace vecdoom::fpga {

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
  static constexpr int kFormBits = 7;
  static constexpr int kLongestCode = kFormBits + 8 + 4 * kCoordinateBits;

  /// Inlined, it costs a caller that reads only the length a fraction of the work.
  [[gnu::always_inline]] VectorCode code(const Vector& vector) {
    const int move_x = vector.x0 - pen_x_;
    const int move_y = vector.y0 - pen_y_;
    const int draw_x = vector.x1 - vector.x0;
    const int draw_y = vector.y1 - vector.y0;
    const Form& move = kMoveForms[magnitude(move_x, move_y)];
    const Form& draw = kDrawForms[magnitude(draw_x, draw_y)];
    const int recolor = ((vector.color - color_ + 128) & 255) - 128;  // The short way round.
    const Form& color = kColorForms[magnitude(recolor, 0)];
    const bool level = draw_y == 0;
    pen_x_ = vector.x1;
    pen_y_ = vector.y1;
    color_ = vector.color;

    const int form = move.selector << 5 | draw.selector << 3 | int{level} << 2 | color.selector;
    const uint64_t head = form << color.width | (recolor & color.mask);
    const uint64_t moved = head << 2 * move.width | move.pack(move_x, move_y);
    const uint64_t whole = moved << 2 * draw.width | draw.pack(draw_x, draw_y);
    const int spared = draw.width * level;
    return {whole >> spared, kFormBits + color.width + 2 * (move.width + draw.width) - spared};
  }

 private:
  struct Form {
    uint8_t selector;
    uint8_t width;
    uint16_t mask;

    unsigned pack(int x, int y) const { return (x & mask) << width | (y & mask); }
  };
  using Forms = std::array<Form, 2 << kCoordinateBits>;

  /// Below 2^n just when both differences fit n bits of two's complement.
  static size_t magnitude(int x, int y) {
    return static_cast<unsigned>((x ^ (x * 2)) | (y ^ (y * 2))) % std::tuple_size_v<Forms>;
  }

  /// The narrowest form for each magnitude.
  static constexpr auto forms_of = [](std::array<uint8_t, 4> widths) {
    Forms forms{};
    uint8_t selector = 0;
    for (size_t size = 0; size < forms.size(); ++size) {
      if (size >> widths[selector] != 0 && selector < 3) ++selector;
      const uint8_t width = widths[selector];
      forms[size] = {selector, width, static_cast<uint16_t>((1 << width) - 1)};
    }
    return forms;
  };
  // These widths give the fewest bits on a Freedoom demo.
  static constexpr Forms kMoveForms = forms_of({0, 6, 8, kCoordinateBits});
  static constexpr Forms kDrawForms = forms_of({4, 5, 7, kCoordinateBits});
  static constexpr Forms kColorForms = forms_of({0, 2, 4, 8});

  int pen_x_ = 0;
  int pen_y_ = 0;
  uint8_t color_ = 0;
};

}  // namespace vecdoom::fpga
