#pragma once

#include <string_view>

namespace vecdoom::font {

/// Capitals span rows 0 to 6 of the design grid. Tails reach row 7.
inline constexpr int kCapitalRows = 6;
inline constexpr int kLowestRow = 7;

struct Glyph {
  /// Polylines parted by spaces. Each point is two digits: column, then row.
  std::string_view strokes;
  int columns = 0;
};

const Glyph& glyph_of(char character);

}  // namespace vecdoom::font
