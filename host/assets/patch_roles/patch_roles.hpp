#pragma once

#include <span>
#include <string_view>

#include "base/name.hpp"
#include "frame/screen.hpp"

namespace vecdoom {

/// What the game uses a picture lump for. The engine fixes this by the lump's name, so it holds
/// for every WAD, whatever the picture shows.
enum class Role : uint8_t {
  picture,  // anything else: a backdrop, a monster in the cast call
  ornament,
  cursor,
  banner,
  menu_title,
  menu_item,
  menu_value,
  frame_left,  // of a slider or a save slot
  frame_right,
  slider_knob,
  level_name,
  tally_title,
  tally_label,
  tally_figure,
};

struct Part {
  Role role = Role::picture;
  std::string_view words;  // what the picture means, if that is the same in every game
};

Part part_of(Name lump);

/// Episodes, skills and levels have their own names in each game, which only their pictures tell.
bool is_a_name(Name lump);

/// The words of a skill's or an episode's picture, if it is exactly one of Freedoom's. Else empty.
std::string_view known_name(std::span<const uint8_t> picture);

/// Words that are true of a picture in any game, for an output that cannot afford its lettering.
std::string_view plain_words_of(Name lump);

bool is_of_menu(Role role);
bool is_of_tally(Role role);

/// Whether one of the game's own menus is on the screen.
bool has_menu(const Screen& screen);

/// The lump of one character of the game's small font, which runs from '!' to '_'.
Name small_font_lump(char character);
inline constexpr char kFirstSmallCharacter = '!';
inline constexpr char kLastSmallCharacter = '_';
inline constexpr int kSmallSpaceWidth = 4;

}  // namespace vecdoom
