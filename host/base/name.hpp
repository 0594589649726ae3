#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vecdoom {

/// The name of a lump, map, texture, flat or sprite: up to eight characters, in upper case.
class Name {
 public:
  static constexpr size_t kMaxLength = 8;

  constexpr Name() = default;

  /// Reads as far as the first NUL or the eighth character.
  constexpr explicit Name(std::string_view text) {
    for (size_t i = 0; i < kMaxLength && i < text.size() && text[i] != '\0'; ++i) {
      const char letter = text[i];
      letters_[i] = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
  }

  /// The characters as stored; they may be any bytes.
  constexpr std::string_view view() const {
    const std::string_view padded(letters_.data(), kMaxLength);
    return padded.substr(0, padded.find('\0'));
  }

  /// Safe in a message: bytes outside printable ASCII become \xNN.
  std::string printable() const;

  constexpr bool empty() const { return letters_[0] == '\0'; }
  constexpr uint64_t bits() const { return std::bit_cast<uint64_t>(letters_); }

  friend constexpr bool operator==(Name a, Name b) { return a.bits() == b.bits(); }
  friend constexpr bool operator<(Name a, Name b) { return a.view() < b.view(); }

 private:
  std::array<char, kMaxLength> letters_{};
};

/// The keys of a map, in alphabetical order.
template <typename ByName>
std::vector<Name> sorted_names(const ByName& map) {
  std::vector<Name> names;
  names.reserve(map.size());
  for (const auto& entry : map) names.push_back(entry.first);
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace vecdoom

template <>
struct std::hash<vecdoom::Name> {
  size_t operator()(vecdoom::Name name) const noexcept { return name.bits(); }
};
