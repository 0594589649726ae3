#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/name.hpp"

namespace vecdoom {

/// A picture lump, with its top left corner at (x, y).
struct ScreenPatch {
  Name name;
  int16_t x = 0;
  int16_t y = 0;

  friend bool operator==(const ScreenPatch&, const ScreenPatch&) = default;
};

/// `game` is spaced as the game's small font is. The rest are for vecdoom's own menus.
enum class TextStyle : uint8_t { game, heading, entry, selected, note };

/// One line of text.
struct ScreenText {
  std::string text;
  int16_t x = 0;
  int16_t y = 0;
  TextStyle style = TextStyle::game;

  friend bool operator==(const ScreenText&, const ScreenText&) = default;
};

struct ScreenLine {
  int16_t x0 = 0;
  int16_t y0 = 0;
  int16_t x1 = 0;
  int16_t y1 = 0;
  uint8_t color = 0;  // in the WAD's palette

  friend bool operator==(const ScreenLine&, const ScreenLine&) = default;
};

/// What the game draws flat, on its 320x200 screen: title, menus, automap, tallies, finale.
struct Screen {
  std::vector<ScreenPatch> patches;  // back to front
  std::vector<ScreenText> texts;
  std::vector<ScreenLine> lines;

  friend bool operator==(const Screen&, const Screen&) = default;
};

}  // namespace vecdoom
