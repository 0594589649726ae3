#pragma once

#include "assets/patch_roles/patch_roles.hpp"
#include "frame/screen.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::overlay {

/// A game whose screen pictures are noise, and frames composed from them as the engine would.
class Studio {
 public:
  static constexpr int kGlyphWidth = 7;

  static const wad::Resources& resources() {
    static const test::LoadedGame game({with_screens(test::small_game())});
    return game.resources;
  }

  ScreenPatch paste(std::string_view lump, int x, int y) {
    const wad::Image image =
        wad::Patch::parse(resources().archive().require(Name(lump)).bytes)->image();
    for (int row = 0; row < image.size.height; ++row) {
      for (int column = 0; column < image.size.width; ++column) {
        const wad::Texel texel = image.at(column, row);
        if (texel.opaque && frame.size.contains(x + column, y + row)) {
          frame.at(x + column, y + row) = texel.index;
        }
      }
    }
    return {Name(lump), int16_t(x), int16_t(y)};
  }

  ScreenText print(const std::string& text, int x, int y) {
    int next = x;
    for (const char character : text) {
      if (character != ' ')
        paste(small_font_lump(character).view(), next, y + (character == '_' ? 5 : 0));
      next += character == ' ' ? kSmallSpaceWidth : kGlyphWidth;
    }
    return {text, int16_t(x), int16_t(y)};
  }

  IndexedPicture frame{kDoomSize};

 private:
  static test::WadFile with_screens(test::WadFile game) {
    unsigned seed = 100;
    const auto add = [&](std::initializer_list<std::string_view> lumps, Size size) {
      for (const std::string_view name : lumps) {
        game.add(std::string(name), test::patch_lump(test::noise(size, ++seed)));
      }
    };
    add({"TITLEPIC", "INTERPIC", "BOSSBACK", "PFUB1", "PFUB2"}, kDoomSize);
    add({"CREDIT"}, {426, 200});
    add({"STBAR"}, {320, 32});
    add({"M_NGAME", "M_QUITG", "M_SAVEG", "M_PAUSE", "WIOSTK", "WILV00", "WILV01"}, {90, 15});
    add({"M_SKULL1"}, {20, 19});
    add({"M_LSLEFT", "M_LSRGHT", "WINUM4", "WINUM2"}, {8, 14});
    for (char character = kFirstSmallCharacter; character <= kLastSmallCharacter; ++character) {
      add({small_font_lump(character).view()}, {kGlyphWidth, 7});
    }
    // As in real fonts, the full stop is a part of the exclamation mark.
    wad::Image mark = test::noise({kGlyphWidth, 7}, ++seed);
    game["STCFN033"] = test::patch_lump(mark);
    std::fill_n(mark.pixels.begin(), 4 * kGlyphWidth, wad::Texel{});
    game["STCFN046"] = test::patch_lump(mark);
    // Mods have marks of a pixel or two, and small pictures that are drawn below the pen.
    wad::Image speck({kGlyphWidth, 7});
    speck.at(1, 6) = {77, true};
    game["STCFN044"] = test::patch_lump(speck);
    speck.at(1, 2) = {77, true};
    game["STCFN058"] = test::patch_lump(speck);
    game["STCFN095"] = test::patch_lump(test::noise({kGlyphWidth, 2}, ++seed));
    game["STCFN095"].replace(6, 2, "\xfb\xff");  // a top offset of -5
    return game.add("DEHACKED", "[STRINGS]\r\nHUSTR_E1M1 = E1M1: Hall\r\n");
  }
};

}  // namespace vecdoom::overlay
