#pragma once

#include <string>
#include <string_view>

#include "base/input.hpp"

// Doom knows only ASCII. These give it letters from any keyboard layout.
namespace vecdoom::game {

/// The character of a key in the user's layout. Where that is not ASCII, and on the row of digits,
/// it is that of the same key on an American keyboard. 0 for a key that types nothing.
int32_t latin_letter_of(const InputEvent& key);

/// A typed character without its accent. One of another script becomes `key_letter`, the result of
/// latin_letter_of() for the key that typed it.
int32_t to_ascii(int32_t character, int32_t key_letter);

/// Recognizes Doom's cheats among the letters that the player types.
class CheatMatcher {
 public:
  /// Returns the cheat that this letter completes, or "".
  std::string add(char letter);

 private:
  std::string recent_;
};

}  // namespace vecdoom::game
