#pragma once

#include "support/wad_file.hpp"

namespace vecdoom::test {

/// The map fuzzer's input is a map's lumps with this between them. Unlike a WAD's directory, it
/// stays right when the fuzzer adds or removes bytes.
inline constexpr std::string_view kLumpSeparator = "<lump>";

inline std::string to_map_input(const WadFile& map) {
  std::string input;
  for (size_t i = 1; i < map.lumps.size(); ++i)
    input.append(map.lumps[i].bytes).append(kLumpSeparator);
  return input;
}

inline WadFile from_map_input(std::string_view input) {
  WadFile map = two_rooms();
  for (size_t i = 1; i < map.lumps.size(); ++i) {
    map.lumps[i].bytes = input.substr(0, input.find(kLumpSeparator));
    input.remove_prefix(std::min(input.size(), map.lumps[i].bytes.size() + kLumpSeparator.size()));
  }
  return map;
}

}  // namespace vecdoom::test
