#include "assets/wad/nodes.hpp"

#include <zlib.h>

#include <cmath>

#include "base/error.hpp"

namespace vecdoom::wad {
namespace {

/// A sound tree reaches each seg once. Without a limit, a frame could take the square of that.
constexpr size_t kMostRepeatedSegs = 65536;

/// The formats differ mostly in how wide an index is.
enum class IndexWidth { narrow, wide };

uint32_t read_index(LumpReader& reader, IndexWidth width) {
  return width == IndexWidth::wide ? reader.u32() : reader.u16();
}

bool starts_with(const Lump& lump, std::string_view signature) {
  return lump.bytes.size() >= signature.size() &&
         std::equal(signature.begin(), signature.end(), lump.bytes.begin());
}

/// One of ZDoom's formats. Each has a compressed twin, whose signature starts with Z in place of X.
struct ExtendedFormat {
  std::string_view signature;  // after that first letter
  bool is_gl = false;          // each subsector's segs form a closed loop
  IndexWidth line_width = IndexWidth::narrow;
  bool has_fractional_partitions = false;
};

constexpr auto kExtendedFormats = std::to_array<ExtendedFormat>({
    {"NOD"},
    {"GLN", true},
    {"GL2", true, IndexWidth::wide},
    {"GL3", true, IndexWidth::wide, true},
});

Node read_node(LumpReader& reader, IndexWidth width, bool has_fractional_partition = false) {
  const auto units = [&] { return Fixed::from_int(reader.i16()); };
  const auto partition = [&] { return has_fractional_partition ? Fixed{reader.i32()} : units(); };
  Node node{{partition(), partition()}, {partition(), partition()}, {}, {}};
  for (BoundingBox& box : node.boxes) box = {units(), units(), units(), units()};
  for (Child& child : node.children) {
    const uint32_t bits = read_index(reader, width);
    child.bits = width == IndexWidth::wide ? bits : (bits & 0x7fff) | (bits & 0x8000) << 16;
  }
  return node;
}

Seg read_seg_ends(LumpReader& reader, const Lump& lump, IndexWidth width,
                  std::span<const MapPoint> vertices) {
  const auto vertex = [&] {
    return vertices[checked_index(lump, "vertex", read_index(reader, width), vertices.size())];
  };
  return {vertex(), vertex()};
}

void attach_to_line(Seg& seg, const Lump& lump, uint32_t line_index, bool reversed,
                    const Map& map) {
  const Line& line = map.lines[checked_index(lump, "linedef", line_index, map.lines.size())];
  seg.line = line_index;
  seg.reversed = reversed;
  seg.side = line.sides[reversed ? 1 : 0];
  if (seg.side == kNoIndex) {
    lump.refuse(fmt::format("a seg lies on a side that linedef {} does not have", line_index));
  }
  seg.front_sector = map.sides[seg.side].sector;
  const uint32_t other_side = line.sides[reversed ? 0 : 1];
  if ((line.flags & Line::kTwoSided) != 0 && other_side != kNoIndex) {
    seg.back_sector = map.sides[other_side].sector;
  }
}

/// Doom's three lumps; DeePBSP widens their indices and signs NODES with eight bytes.
void load_classic(const MapLumps& lumps, IndexWidth width, Map& map) {
  const size_t extra = width == IndexWidth::wide ? 2 : 0;

  const Lump segs = lumps.get("SEGS");
  for (LumpReader reader(segs); reader.left() >= 12 + 2 * extra;) {
    Seg seg = read_seg_ends(reader, segs, width, map.vertices);
    seg.angle = {uint32_t{reader.u16()} << 16};
    const uint16_t line = reader.u16();
    attach_to_line(seg, segs, line, reader.u16() != 0, map);
    seg.offset = Fixed::from_int(reader.i16());
    map.segs.push_back(seg);
  }

  const Lump subsectors = lumps.get("SSECTORS");
  for (LumpReader reader(subsectors); reader.left() >= 4 + extra;) {
    const uint16_t count = reader.u16();
    map.subsectors.push_back({read_index(reader, width), count});
  }

  const Lump nodes = lumps.get("NODES");
  for (LumpReader reader(nodes, 4 * extra); reader.left() >= 28 + 2 * extra;) {
    map.nodes.push_back(read_node(reader, width));
  }
}

/// ZDoom's formats store neither angle nor offset.
void measure_seg(Seg& seg, const Line& line) {
  const MapPoint from = seg.reversed ? line.end : line.start;
  const MapPoint along = (seg.reversed ? line.start : line.end) - from;
  const MapPoint before = seg.start - from;
  const double radians = std::atan2(along.y.to_double(), along.x.to_double());
  seg.angle = Angle::from_degrees(radians * 180 / std::numbers::pi);
  seg.offset = Fixed::nearest(std::hypot(before.x.to_double(), before.y.to_double()));
}

void read_extended_segs(LumpReader& reader, const Lump& lump, std::span<const MapPoint> vertices,
                        Map& map) {
  map.segs.resize(reader.count_of(11));
  for (Seg& seg : map.segs) {
    seg = read_seg_ends(reader, lump, IndexWidth::wide, vertices);
    const uint16_t line = reader.u16();
    attach_to_line(seg, lump, line, reader.u8() != 0, map);
    measure_seg(seg, map.lines[line]);
  }
}

/// A GL seg stores only its start, and ends where the next of its subsector starts. Those that lie
/// on no line only close the loop, and are left out.
void read_gl_segs(LumpReader& reader, const Lump& lump, IndexWidth line_width,
                  std::span<const MapPoint> vertices, Map& map) {
  const bool is_wide = line_width == IndexWidth::wide;
  const uint32_t no_line = is_wide ? UINT32_MAX : UINT16_MAX;
  size_t segs_left = reader.count_of(is_wide ? 13 : 11);
  std::vector<Seg> loop;
  for (Subsector& subsector : map.subsectors) {
    if (subsector.seg_count > segs_left) lump.refuse("its subsectors have more segs than it holds");
    segs_left -= subsector.seg_count;
    loop.assign(subsector.seg_count, {});
    for (Seg& seg : loop) {
      seg.start = vertices[checked_index(lump, "vertex", reader.u32(), vertices.size())];
      reader.skip(4);  // the seg on the other side
      seg.line = read_index(reader, line_width);
      seg.reversed = reader.u8() != 0;
    }

    subsector.first_seg = static_cast<uint32_t>(map.segs.size());
    for (size_t i = 0; i < loop.size(); ++i) {
      if (loop[i].line == no_line) continue;
      Seg& seg = map.segs.emplace_back(loop[i]);
      seg.end = loop[(i + 1) % loop.size()].start;
      attach_to_line(seg, lump, seg.line, seg.reversed, map);
      measure_seg(seg, map.lines[seg.line]);
    }
    subsector.seg_count = static_cast<uint32_t>(map.segs.size()) - subsector.first_seg;
  }
  if (segs_left > 0) lump.refuse("it holds more segs than its subsectors have");
}

/// `lump` holds what follows the signature, inflated.
void load_extended(const Lump& lump, const ExtendedFormat& format, Map& map) {
  LumpReader reader(lump);
  std::vector<MapPoint> vertices = map.vertices;
  const size_t kept = reader.u32();
  if (kept > 0) checked_index(lump, "vertex", kept - 1, vertices.size());
  vertices.resize(kept);
  for (size_t left = reader.count_of(8); left > 0; --left) {
    vertices.push_back({{reader.i32()}, {reader.i32()}});
  }

  map.subsectors.resize(reader.count_of(4));
  uint32_t next_seg = 0;
  for (Subsector& subsector : map.subsectors) {
    subsector = {next_seg, reader.u32()};
    next_seg += subsector.seg_count;
  }

  if (format.is_gl) {
    read_gl_segs(reader, lump, format.line_width, vertices, map);
  } else {
    read_extended_segs(reader, lump, vertices, map);
  }

  map.nodes.resize(reader.count_of(format.has_fractional_partitions ? 40 : 32));
  for (Node& node : map.nodes)
    node = read_node(reader, IndexWidth::wide, format.has_fractional_partitions);
}

std::vector<uint8_t> inflate_nodes(const Lump& lump) {
  for (size_t room = size_t{1} << 20; room <= kLargestInflatedNodes; room *= 4) {
    std::vector<uint8_t> bytes(room);
    uLongf size = room;
    const int status = uncompress(bytes.data(), &size, lump.bytes.data(), lump.bytes.size());
    if (status == Z_BUF_ERROR) continue;
    if (status != Z_OK) lump.refuse("its compressed nodes are damaged or cut short");
    bytes.resize(size);
    return bytes;
  }
  lump.refuse(fmt::format("inflates to more than {} MiB", kLargestInflatedNodes >> 20));
}

/// Returns whether the lump is in one of ZDoom's formats.
bool load_if_extended(const Lump& lump, Map& map) {
  const auto with_bytes = [&](Bytes bytes) { return Lump{lump.name, bytes, lump.file}; };
  for (const ExtendedFormat& format : kExtendedFormats) {
    const bool is_compressed = starts_with(lump, fmt::format("Z{}", format.signature));
    if (!is_compressed && !starts_with(lump, fmt::format("X{}", format.signature))) continue;
    const Lump body = with_bytes(lump.bytes.subspan(4));
    const std::vector<uint8_t> inflated =
        is_compressed ? inflate_nodes(body) : std::vector<uint8_t>();
    load_extended(is_compressed ? with_bytes(inflated) : body, format, map);
    map.has_gl_nodes = format.is_gl;
    return true;
  }
  return false;
}

void find_subsector_sectors(const Lump& lump, Map& map) {
  for (Subsector& subsector : map.subsectors) {
    const size_t last = size_t{subsector.first_seg} + std::max(subsector.seg_count, 1U) - 1;
    checked_index(lump, "seg", last, map.segs.size());
    subsector.sector = map.segs[subsector.first_seg].front_sector;
  }
}

void check_tree(const Lump& lump, const Map& map) {
  std::vector<bool> reached(map.nodes.size());
  std::vector<std::pair<Child, int>> pending = {{map.root(), 1}};
  size_t segs_reached = 0;
  while (!pending.empty()) {
    const auto [child, depth] = pending.back();
    pending.pop_back();
    if (child.is_subsector()) {
      const uint32_t leaf = checked_index(lump, "subsector", child.index(), map.subsectors.size());
      segs_reached += map.subsectors[leaf].seg_count;
      if (segs_reached > map.segs.size() + kMostRepeatedSegs) {
        lump.refuse("the tree leads to the same segs many times");
      }
      continue;
    }
    const uint32_t index = checked_index(lump, "node", child.index(), map.nodes.size());
    if (reached[index]) lump.refuse(fmt::format("the tree has a loop through node {}", index));
    if (depth > Map::kDeepestTree) {
      lump.refuse(fmt::format("the tree is more than {} nodes deep", Map::kDeepestTree));
    }
    reached[index] = true;
    for (const Child below : map.nodes[index].children) pending.emplace_back(below, depth + 1);
  }
}

}  // namespace

void load_nodes(const MapLumps& lumps, Map& map) {
  using namespace std::string_view_literals;
  const Lump nodes = lumps.get("NODES");
  const Lump subsectors = lumps.get("SSECTORS");

  // An ordinary first node can spell a signature, so the other two lumps decide.
  if (!lumps.get("SEGS").bytes.empty() && !subsectors.bytes.empty()) {
    const bool deep = starts_with(nodes, "xNd4\0\0\0\0"sv);
    map.has_vanilla_nodes = !deep;
    load_classic(lumps, deep ? IndexWidth::wide : IndexWidth::narrow, map);
  } else if (!load_if_extended(nodes, map)) {
    load_if_extended(subsectors, map);
  }

  if (map.subsectors.empty() || (map.nodes.empty() && map.subsectors.size() > 1)) {
    lumps.refuse("has no nodes (SEGS, SSECTORS, NODES); run a node builder such as zdbsp on it");
  }
  find_subsector_sectors(subsectors, map);
  check_tree(map.has_gl_nodes ? subsectors : nodes, map);
}

}  // namespace vecdoom::wad
