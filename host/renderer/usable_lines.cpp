#include "renderer/usable_lines.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "renderer/specials.hpp"

namespace vecdoom::renderer {
namespace {

/// The texture that the player faces when using a line.
Name face_of(const wad::Map& map, const wad::Line& line) {
  const wad::Side& side = map.sides[line.sides[0]];
  if (line.sides[1] == wad::kNoIndex) return side.middle;
  const wad::Sector& back = map.sectors[map.sides[line.sides[1]].sector];
  return back.floor > map.sectors[side.sector].floor && back.ceiling > back.floor ? side.lower
                                                                                  : side.upper;
}

}  // namespace

std::vector<bool> find_usable_lines(const wad::Map& map, Rules rules) {
  using Corner = std::pair<Fixed, Fixed>;
  const auto corners_of = [](const wad::Line& line) {
    return std::array{Corner{line.start.x, line.start.y}, Corner{line.end.x, line.end.y}};
  };
  std::vector<bool> usable(map.lines.size());
  std::map<Corner, std::set<Name>> textures_at;  // of the plain walls at each usable line's ends
  for (size_t i = 0; i < map.lines.size(); ++i) {
    const wad::Line& line = map.lines[i];
    usable[i] = is_worked_by_hand(line, rules) && (line.flags & wad::Line::kSecret) == 0 &&
                line.sides[0] != wad::kNoIndex;
    if (!usable[i]) continue;
    for (const Corner& corner : corners_of(line)) textures_at[corner];
  }
  for (const wad::Line& line : map.lines) {
    for (const Corner& corner : corners_of(line)) {
      const auto found = textures_at.find(corner);
      if (found == textures_at.end() || is_worked_by_hand(line, rules) ||
          line.sides[0] == wad::kNoIndex)
        continue;
      found->second.insert(face_of(map, line));
    }
  }
  for (size_t i = 0; i < map.lines.size(); ++i) {
    if (!usable[i]) continue;
    const Name face = face_of(map, map.lines[i]);
    usable[i] =
        !face.empty() && std::ranges::none_of(corners_of(map.lines[i]), [&](const Corner& corner) {
          return textures_at[corner].contains(face);
        });
  }
  return usable;
}

}  // namespace vecdoom::renderer
