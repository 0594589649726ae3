#include "vectorize/overlay/painted_text.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "assets/patch_roles/patch_roles.hpp"
#include "assets/wad/patch.hpp"

namespace vecdoom::overlay {
namespace {

struct PaintedGlyph {
  int x = 0;
  int y = 0;
  int width = 0;
  size_t texels = 0;
  char character = 0;
};

void find_glyph(char character, const wad::Patch& patch, const wad::Image& picture,
                std::vector<PaintedGlyph>& found) {
  struct Dot {
    size_t offset;
    uint8_t color;
  };
  const wad::Image glyph = patch.image();
  std::vector<Dot> dots;
  for (int y = 0; y < glyph.size.height; ++y) {
    for (int x = 0; x < glyph.size.width; ++x) {
      const wad::Texel texel = glyph.at(x, y);
      if (texel.opaque) dots.push_back({size_t(y * picture.size.width + x), texel.index});
    }
  }
  // A glyph of one colour would be found all over any patch of that colour.
  const auto other =
      std::ranges::find_if(dots, [&](Dot dot) { return dot.color != dots[0].color; });
  if (other == dots.end()) return;
  std::swap(dots[1], *other);
  for (int y = 0; y + glyph.size.height <= picture.size.height; ++y) {
    for (int x = 0; x + glyph.size.width <= picture.size.width; ++x) {
      const wad::Texel* const corner = &picture.at(x, y);
      if (corner[dots[0].offset].index == dots[0].color &&
          std::ranges::all_of(dots, [&](Dot dot) { return corner[dot.offset].index == dot.color; }))
        found.push_back(
            {x + patch.left(), y + patch.top(), glyph.size.width, dots.size(), character});
    }
  }
}

}  // namespace

std::vector<ScreenText> find_painted_text(const wad::Image& picture, const wad::Archive& archive) {
  constexpr int kLargestGlyph = 16;
  std::vector<PaintedGlyph> glyphs;
  for (char character = kFirstSmallCharacter; character <= kLastSmallCharacter; ++character) {
    const wad::Lump* lump = archive.find(small_font_lump(character));
    const auto patch = lump != nullptr ? wad::Patch::parse(lump->bytes) : std::nullopt;
    if (patch && std::max(patch->size().width, patch->size().height) <= kLargestGlyph)
      find_glyph(character, *patch, picture, glyphs);
  }
  // In one place the fullest glyph wins, and of two with the same pixels the letter.
  std::ranges::sort(glyphs, {}, [](const PaintedGlyph& glyph) {
    return std::tuple(glyph.y, glyph.x, ~glyph.texels, -glyph.character);
  });
  std::vector<ScreenText> words;
  int end = 0;
  for (const PaintedGlyph& glyph : glyphs) {
    const bool is_same_row = !words.empty() && words.back().y == glyph.y;
    if (is_same_row && glyph.x < end) continue;
    if (!is_same_row || glyph.x > end) words.push_back({"", int16_t(glyph.x), int16_t(glyph.y)});
    words.back().text += glyph.character;
    end = glyph.x + glyph.width;
  }
  // A comma turns up by chance inside other letters, but not on a row of text.
  std::set<int16_t> rows;
  for (const ScreenText& word : words) {
    if (word.text.size() >= 3) rows.insert(word.y);
  }
  std::erase_if(words, [&](const ScreenText& word) { return !rows.contains(word.y); });
  return words;
}

}  // namespace vecdoom::overlay
