#include "sources/game/input/letters.hpp"

#include <SDL_scancode.h>

#include <algorithm>
#include <array>

namespace vecdoom::game {
namespace {

bool is_printable_ascii(int32_t character) {
  return character >= ' ' && character <= '~';
}

}  // namespace

int32_t latin_letter_of(const InputEvent& key) {
  // From SDL_SCANCODE_A on, with a NUL for each key that types nothing.
  using namespace std::string_view_literals;
  constexpr auto kAmerican = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\\;'`,./"sv;
  const bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  if (is_printable_ascii(key.code) && !is_digit) return key.code;
  const auto index = static_cast<size_t>(key.scancode - SDL_SCANCODE_A);
  return index < kAmerican.size() ? kAmerican[index] : 0;
}

int32_t to_ascii(int32_t character, int32_t key_letter) {
  constexpr int32_t kFirstAccented = 0xC0;
  constexpr std::string_view kUnaccented =
      "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
  if (is_printable_ascii(character)) return character;
  const auto index = static_cast<size_t>(character - kFirstAccented);
  return index < kUnaccented.size() ? kUnaccented[index] : key_letter;
}

std::string CheatMatcher::add(char letter) {
  // A question mark stands for any character.
  constexpr auto kCheats = std::to_array<std::string_view>(
      {"iddqd", "idkfa", "idfa", "idclip", "idspispopd", "idchoppers", "idmypos", "iddt",
       "idbehold?", "idclev??", "idmus??", "tntem"});
  constexpr size_t kLongest = 10;
  if (recent_.size() == kLongest) recent_.erase(0, 1);
  recent_ += letter;
  const auto matches = [](char typed, char wanted) { return wanted == '?' || typed == wanted; };
  for (const std::string_view cheat : kCheats) {
    if (recent_.size() < cheat.size()) continue;
    std::string end = recent_.substr(recent_.size() - cheat.size());
    if (!std::ranges::equal(end, cheat, matches)) continue;
    recent_.clear();
    return end;
  }
  return {};
}

}  // namespace vecdoom::game
