#include "assets/wad/map.hpp"

#include <zlib.h>

#include <unordered_set>

#include "assets/wad/map_lumps.hpp"
#include "assets/wad/nodes.hpp"

namespace vecdoom::wad {
namespace {

/// Like Doom, this ignores a part of a record at the end.
template <typename Decoder>
auto read_records(const Lump& lump, size_t record_size, Decoder decode) {
  LumpReader reader(lump);
  std::vector<decltype(decode(reader))> records(lump.bytes.size() / record_size);
  for (auto& record : records) record = decode(reader);
  return records;
}

Fixed read_units(LumpReader& reader) {
  return Fixed::from_int(reader.i16());
}

MapPoint read_point(LumpReader& reader) {
  return {read_units(reader), read_units(reader)};
}

MapThing read_thing(LumpReader& reader) {
  return {read_point(reader), reader.i16(), reader.u16(), reader.u16()};
}

Sector read_sector(LumpReader& reader) {
  return {read_units(reader), read_units(reader), reader.name(), reader.name(),
          reader.i16(),       reader.i16(),       reader.u16()};
}

Side read_side(LumpReader& reader) {
  return {read_units(reader), read_units(reader), reader.name(),
          reader.name(),      reader.name(),      reader.u16()};
}

/// Editors leave unused sidedefs behind with any sector's number, and Doom never looks at them.
void check_sides(const Lump& lump, Map& map) {
  for (const Line& line : map.lines) {
    for (const uint32_t side : line.sides) {
      if (side != kNoIndex)
        checked_index(lump, "sector", map.sides[side].sector, map.sectors.size());
    }
  }
  for (Side& side : map.sides) {
    if (side.sector >= map.sectors.size()) side.sector = kNoIndex;
  }
}

std::vector<Line> read_lines(const Lump& lump, const Map& map) {
  return read_records(lump, 14, [&](LumpReader& reader) {
    const auto vertex = [&] {
      return map.vertices[checked_index(lump, "vertex", reader.u16(), map.vertices.size())];
    };
    Line line{vertex(), vertex(), reader.u16(), reader.u16(), reader.u16()};
    for (uint32_t& side : line.sides) {
      const uint16_t index = reader.u16();
      if (index != UINT16_MAX) side = checked_index(lump, "sidedef", index, map.sides.size());
    }
    return line;
  });
}

/// Node builders renumber vertices, so lines count by their coordinates.
uint32_t checksum_of(const MapLumps& lumps, const Map& map) {
  uLong crc = 0;
  const auto add = [&](const void* data, size_t size) {
    if (size > 0) crc = crc32_z(crc, static_cast<const Bytef*>(data), size);
  };
  for (const char* name : {"SECTORS", "SIDEDEFS"}) {
    const Bytes bytes = lumps.get(name).bytes;
    add(bytes.data(), bytes.size());
  }
  for (const Line& line : map.lines) {
    add(&line.start, sizeof line.start);
    add(&line.end, sizeof line.end);
  }
  return static_cast<uint32_t>(crc);
}

}  // namespace

bool is_left_of(MapPoint point, MapPoint origin, MapPoint direction) {
  const int32_t run = direction.x.raw;
  const int32_t rise = direction.y.raw;
  if (run == 0) return point.x <= origin.x ? rise > 0 : rise < 0;
  if (rise == 0) return point.y <= origin.y ? run < 0 : run > 0;

  // The sign of a cross product. Where its two terms differ in sign, that alone decides.
  const MapPoint offset = point - origin;
  const bool first_negative = (rise ^ offset.x.raw) < 0;
  const bool second_negative = (run ^ offset.y.raw) < 0;
  if (first_negative != second_negative) return first_negative;
  return offset.y * (direction.x >> Fixed::kFractionBits) >=
         offset.x * (direction.y >> Fixed::kFractionBits);
}

uint32_t Map::sector_at(MapPoint point) const {
  Child child = root();
  while (!child.is_subsector()) {
    const Node& node = nodes[child.index()];
    child = node.children[is_left_of(point, node.origin, node.direction) ? 1 : 0];
  }
  return subsectors[child.index()].sector;
}

std::vector<Name> map_names(const Archive& archive) {
  const std::span<const Lump> lumps = archive.lumps();
  std::vector<Name> names;
  std::unordered_set<Name> seen;
  for (size_t i = 0; i < lumps.size(); ++i) {
    if (MapLumps::is_marker(lumps, i) && seen.insert(lumps[i].name).second) {
      names.push_back(lumps[i].name);
    }
  }
  return names;
}

Map load_map(const Archive& archive, Name name) {
  const MapLumps lumps(archive, name);
  Map map;
  map.name = name;
  map.things = read_records(lumps.get("THINGS"), 10, read_thing);
  map.vertices = read_records(lumps.get("VERTEXES"), 4, read_point);
  map.sectors = read_records(lumps.get("SECTORS"), 26, read_sector);
  map.sides = read_records(lumps.get("SIDEDEFS"), 30, read_side);
  map.lines = read_lines(lumps.get("LINEDEFS"), map);
  check_sides(lumps.get("SIDEDEFS"), map);
  map.checksum = checksum_of(lumps, map);
  load_nodes(lumps, map);
  return map;
}

}  // namespace vecdoom::wad
