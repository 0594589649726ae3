#include "assets/wad/map_lumps.hpp"

#include <algorithm>

#include "assets/wad/map.hpp"
#include "base/error.hpp"

namespace vecdoom::wad {
namespace {

bool describes_map(const Lump& lump) {
  constexpr std::array<std::string_view, 9> kNames = {"THINGS",   "LINEDEFS", "SIDEDEFS",
                                                      "VERTEXES", "SEGS",     "SSECTORS",
                                                      "NODES",    "SECTORS",  "TEXTMAP"};
  return std::ranges::count(kNames, lump.name.view()) != 0;
}

/// In a UDMF map these three may follow a lump of any name, which is no marker for that.
bool belongs_to_map(const Lump& lump) {
  constexpr std::array<std::string_view, 3> kExtras = {"REJECT", "BLOCKMAP", "BEHAVIOR"};
  return describes_map(lump) || std::ranges::count(kExtras, lump.name.view()) != 0;
}

[[noreturn]] void refuse_missing_map(const Archive& archive, Name map) {
  const std::vector<Name> names = map_names(archive);
  if (names.empty()) fail("there is no map {}: the WADs have no maps", map.printable());
  fail("there is no map {}: the WADs have {} to {}; another --iwad or --file may hold it",
       map.printable(), names.front().printable(), names.back().printable());
}

}  // namespace

bool MapLumps::is_marker(std::span<const Lump> lumps, size_t index) {
  return index + 1 < lumps.size() && !belongs_to_map(lumps[index]) &&
         describes_map(lumps[index + 1]);
}

MapLumps::MapLumps(const Archive& archive, Name map) {
  const std::span<const Lump> all = archive.lumps();
  size_t first = all.size();
  while (first > 0 && !(all[first - 1].name == map && is_marker(all, first - 1))) --first;
  if (first == 0) refuse_missing_map(archive, map);

  place_ = fmt::format("{}: {}", all[first].file, map.printable());
  const std::span<const Lump> rest = all.subspan(first);
  lumps_ = {rest.begin(), std::ranges::find_if_not(rest, belongs_to_map)};
  for (const Lump& lump : lumps_) {
    if (lump.name == Name("TEXTMAP")) refuse("is in UDMF format; only Doom-format maps load");
    if (lump.name == Name("BEHAVIOR")) refuse("is in Hexen format; only Doom-format maps load");
  }
}

Lump MapLumps::get(std::string_view name) const {
  const auto found = std::ranges::find(lumps_, Name(name), &Lump::name);
  return {Name(name), found == lumps_.end() ? Bytes() : found->bytes, place_};
}

void MapLumps::refuse(std::string_view cause) const {
  fail("{}: {}", place_, cause);
}

uint32_t checked_index(const Lump& lump, std::string_view what, size_t index, size_t count) {
  if (index >= count) {
    lump.refuse(fmt::format("{} {} is out of range: the map has {}", what, index, count));
  }
  return static_cast<uint32_t>(index);
}

}  // namespace vecdoom::wad
