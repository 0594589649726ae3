#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "assets/wad/archive.hpp"
#include "base/angle.hpp"
#include "base/fixed.hpp"
#include "base/name.hpp"

namespace vecdoom::wad {

inline constexpr uint32_t kNoIndex = UINT32_MAX;

struct Sector {
  Fixed floor;
  Fixed ceiling;
  Name floor_flat;
  Name ceiling_flat;
  int16_t light = 0;
  int16_t special = 0;
  uint16_t tag = 0;
};

struct Side {
  Fixed x_offset;
  Fixed y_offset;
  Name upper;
  Name lower;
  Name middle;
  uint32_t sector = 0;
};

struct Line {
  static constexpr uint16_t kTwoSided = 0x04;
  static constexpr uint16_t kUpperUnpegged = 0x08;
  static constexpr uint16_t kLowerUnpegged = 0x10;
  static constexpr uint16_t kSecret = 0x20;

  MapPoint start;
  MapPoint end;
  uint16_t flags = 0;
  uint16_t special = 0;
  uint16_t tag = 0;
  std::array<uint32_t, 2> sides{kNoIndex, kNoIndex};  // right, then left

  /// MBF's specials 271 and 272 give the tagged sectors the first side's upper texture for a sky.
  bool transfers_sky() const { return special == 271 || special == 272; }
};

/// A piece of one side of a line, seen from its right.
struct Seg {
  MapPoint start;
  MapPoint end;
  Angle angle;
  Fixed offset;  // along the side, from its start
  uint32_t line = 0;
  uint32_t side = 0;
  uint32_t front_sector = 0;
  uint32_t back_sector = kNoIndex;  // kNoIndex for a solid wall
  bool reversed = false;            // runs against its line
};

struct Subsector {
  uint32_t first_seg = 0;
  uint32_t seg_count = 0;
  uint32_t sector = 0;
};

struct BoundingBox {
  Fixed top;
  Fixed bottom;
  Fixed left;
  Fixed right;
};

/// A reference to a node of the BSP tree, or to one of its leaves.
struct Child {
  static constexpr uint32_t kLeaf = 0x80000000;

  uint32_t bits = 0;

  bool is_subsector() const { return (bits & kLeaf) != 0; }
  uint32_t index() const { return bits & ~kLeaf; }
};

struct Node {
  MapPoint origin;
  MapPoint direction;
  std::array<BoundingBox, 2> boxes;  // right, then left
  std::array<Child, 2> children;
};

struct MapThing {
  MapPoint position;
  int16_t degrees = 0;
  uint16_t type = 0;
  uint16_t flags = 0;
};

/// True if `point` is left of the directed line, by Doom's rounding.
bool is_left_of(MapPoint point, MapPoint origin, MapPoint direction);

/// A level as the WAD stores it. Every index in it is in range, and its nodes form a tree.
struct Map {
  static constexpr int kDeepestTree = 4096;

  Name name;
  /// CRC-32 of SECTORS, SIDEDEFS and the ends of the lines: what a trace's numbers refer to.
  uint32_t checksum = 0;
  std::vector<MapThing> things;
  std::vector<MapPoint> vertices;  // those of the VERTEXES lump
  std::vector<Line> lines;
  std::vector<Side> sides;
  std::vector<Sector> sectors;
  std::vector<Seg> segs;
  std::vector<Subsector> subsectors;
  std::vector<Node> nodes;
  bool has_vanilla_nodes = false;  // as opposed to ZDoom's or DeePBSP's
  bool has_gl_nodes = false;       // ZDoom's XGLN to ZGL3, which few engines load

  Child root() const { return {nodes.empty() ? Child::kLeaf : uint32_t(nodes.size() - 1)}; }
  uint32_t sector_at(MapPoint point) const;
};

/// In the order of their first appearance.
std::vector<Name> map_names(const Archive& archive);

/// Throws an Error that names file, lump and cause if the map is missing or cannot be used.
Map load_map(const Archive& archive, Name name);

}  // namespace vecdoom::wad
