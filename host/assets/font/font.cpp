#include "assets/font/font.hpp"

#include <array>
#include <cmath>

#include "assets/font/glyphs.hpp"

namespace vecdoom::font {
namespace {

constexpr float kColumnsBetweenGlyphs = 1.6F;

int nearest(float pixels) {
  return static_cast<int>(std::floor(pixels + 0.5F));
}

float column_width(const Style& style) {
  return style.height / kCapitalRows * style.stretch;
}

int overhang_of(const Style& style) {
  return (style.weight - 1) * style.line_width;
}

float spacing(const Style& style) {
  return kColumnsBetweenGlyphs * column_width(style) + overhang_of(style);
}

/// The design grid in whole pixels, so that a glyph looks the same wherever it stands.
struct Grid {
  std::array<int, kLowestRow + 1> columns;
  std::array<int, kLowestRow + 1> rows;

  explicit Grid(const Style& style) {
    for (int i = 0; i <= kLowestRow; ++i) {
      columns[i] = nearest(i * column_width(style));
      rows[i] = nearest(i * style.height / kCapitalRows);
    }
  }
};

void draw_glyph(std::vector<Vector>& out, const Glyph& glyph, const Grid& grid, int x, int y,
                const Style& style) {
  const auto column = [&](char digit) { return x + grid.columns[digit - '0']; };
  const auto row = [&](char digit) { return y + grid.rows[digit - '0']; };
  for (std::string_view rest = glyph.strokes; rest.size() >= 4;) {
    if (rest[2] == ' ') {
      rest.remove_prefix(3);
      continue;
    }
    // Weight is added to the right of an upright line, and toward the middle from a level one.
    const bool upright = rest[1] != rest[3];
    for (int pass = 0; pass <= overhang_of(style); pass += style.line_width) {
      const int right = upright ? pass : 0;
      const int down = upright ? 0 : (rest[1] == '0' ? pass : -pass);
      out.push_back({int16_t(column(rest[0]) + right), int16_t(row(rest[1]) + down),
                     int16_t(column(rest[2]) + right), int16_t(row(rest[3]) + down), style.color});
    }
    rest.remove_prefix(2);
  }
}

}  // namespace

float width(std::string_view text, const Style& style) {
  if (text.empty()) return 0;
  int columns = 0;
  for (const char character : text) columns += glyph_of(character).columns;
  return columns * column_width(style) + (text.size() - 1) * spacing(style) + overhang_of(style);
}

void write(std::vector<Vector>& out, Size screen, std::string_view text, float x, float y,
           const Style& style) {
  const Grid grid(style);
  const int overhang = overhang_of(style);
  const int top = nearest(y);
  if (style.align != Align::left) x -= width(text, style) / (style.align == Align::center ? 2 : 1);
  for (const char character : text) {
    if (x >= screen.width) break;
    const Glyph& glyph = glyph_of(character);
    const int left = nearest(x);
    if (screen.contains(left, top - overhang) &&
        screen.contains(left + grid.columns[glyph.columns] + overhang,
                        top + grid.rows[kLowestRow] + overhang)) {
      draw_glyph(out, glyph, grid, left, top, style);
    }
    x += glyph.columns * column_width(style) + spacing(style);
  }
}

}  // namespace vecdoom::font
