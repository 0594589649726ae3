#pragma once

#include <string_view>
#include <vector>

#include "frame/vector_list.hpp"

/// A stroke font of capitals, digits and ASCII punctuation, at about five lines a glyph.
/// Small letters are drawn as capitals, and any other byte as a question mark.
namespace vecdoom::font {

/// Which part of a text lies at the x that it is given.
enum class Align : uint8_t { left, center, right };

struct Style {
  float height = 12;  // pixels from the top of a capital to its baseline; legible from 6 up
  uint8_t color = shade(Hue::white, 1);
  Align align = Align::left;
  float stretch = 1;   // of widths
  int weight = 1;      // how many times each line is drawn, side by side
  int line_width = 1;  // pixels between those
};

/// Pixels from the left of the first glyph to the right of the last.
float width(std::string_view text, const Style& style);

/// Appends one line of text as `hud` vectors, with its top at `y`. Glyphs that are not wholly on
/// `screen` are left out.
void write(std::vector<Vector>& out, Size screen, std::string_view text, float x, float y,
           const Style& style);

}  // namespace vecdoom::font
