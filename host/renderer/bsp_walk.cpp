#include "renderer/bsp_walk.hpp"

#include "renderer/wall_layout.hpp"

namespace vecdoom::renderer {
namespace {

/// A line that only triggers something: the same room on both sides, and nothing hung in it.
bool is_empty_portal(const wad::Sector& front, const wad::Sector& back, const wad::Side& side) {
  return back.floor == front.floor && back.ceiling == front.ceiling &&
         front.floor < front.ceiling && back.floor_flat == front.floor_flat &&
         back.ceiling_flat == front.ceiling_flat && back.light == front.light &&
         side.middle.empty();
}

bool hurts(const wad::Sector& sector) {
  const int special = sector.special;
  return special == 4 || special == 5 || special == 7 || special == 11 || special == 16;
}

}  // namespace

void BspWalk::run() {
  for (const uint32_t sector : sectors_) visited_[sector] = false;
  sectors_.clear();
  visited_.resize(frame_.level.map().sectors.size());
  solid_.reset(frame_.visibility.size.width);
  visit(frame_.level.map().root());
}

void BspWalk::visit(wad::Child child) {
  const wad::Map& map = frame_.level.map();
  while (!child.is_subsector()) {
    const wad::Node& node = map.nodes[child.index()];
    frame_.working_set.add(node);
    const int near = wad::is_left_of(frame_.camera().position, node.origin, node.direction) ? 1 : 0;
    visit(node.children[near]);
    if (!may_show(node.boxes[1 - near])) return;
    child = node.children[1 - near];
  }
  visit_subsector(map.subsectors[child.index()]);
}

/// Works in angles, so a box with corners behind the camera needs no special case.
bool BspWalk::may_show(const wad::BoundingBox& box) const {
  const auto [x, y] = frame_.camera().position;
  const bool west = x <= box.left;
  const bool east = !west && x >= box.right;
  const bool north = y >= box.top;
  const bool south = !north && y <= box.bottom;
  if (!(west || east || north || south)) return true;

  // The two corners that bound the box as the camera sees it.
  const MapPoint leftmost{north || (east && !south) ? box.right : box.left,
                          west || (north && !east) ? box.top : box.bottom};
  const MapPoint rightmost{south || (east && !north) ? box.right : box.left,
                           east || (north && !west) ? box.top : box.bottom};
  const Angle left = frame_.direction_to(leftmost) - frame_.camera().angle;
  const Angle right = frame_.direction_to(rightmost) - frame_.camera().angle;
  if (left - right >= kHalfTurn) return true;

  const std::optional<ColumnRange> columns = frame_.projection.columns_between(left, right);
  return columns && !solid_.all_closed(*columns);
}

void BspWalk::visit_subsector(const wad::Subsector& subsector) {
  const wad::Map& map = frame_.level.map();
  const wad::Sector& sector = map.sectors[subsector.sector];
  frame_.working_set.add(subsector);
  frame_.working_set.add_all(std::span(map.segs).subspan(subsector.first_seg, subsector.seg_count));
  if (!visited_[subsector.sector]) {
    visited_[subsector.sector] = true;
    sectors_.push_back(subsector.sector);
    frame_.working_set.add(sector);
  }

  const Fixed eye = frame_.camera().z;
  SubsectorPlanes planes;
  if (sector.floor < eye) {
    planes.floor = visplanes_.find(sector.floor, sector.floor_flat, sector.light, hurts(sector));
  }
  if (sector.ceiling > eye || sector.ceiling_flat == kSkyFlat) {
    planes.ceiling = visplanes_.find(sector.ceiling, sector.ceiling_flat, sector.light, false);
  }
  for (uint32_t i = 0; i < subsector.seg_count; ++i) {
    visit_seg(subsector.first_seg + i, sector, planes);
  }
}

void BspWalk::visit_seg(uint32_t index, const wad::Sector& front, SubsectorPlanes& planes) {
  const wad::Map& map = frame_.level.map();
  const wad::Seg& seg = map.segs[index];
  const Angle to_start = frame_.direction_to(seg.start);
  const Angle to_end = frame_.direction_to(seg.end);
  if (to_start - to_end >= kHalfTurn) return;  // seen from behind

  const Angle view = frame_.camera().angle;
  const auto columns = frame_.projection.columns_between(to_start - view, to_end - view);
  if (!columns) return;
  frame_.working_set.add(map.sides[seg.side]);
  if (seg.back_sector != wad::kNoIndex) {
    const wad::Sector& back = map.sectors[seg.back_sector];
    frame_.working_set.add(back);
    if (is_empty_portal(front, back, map.sides[seg.side])) return;
  }

  solid_.for_each_gap(*columns, [&](ColumnRange gap) {
    frame_.working_set.add(map.lines[seg.line]);
    const Wall wall = lay_out_wall(frame_, index, front, to_start, gap);
    tiers_.accept(wall, planes);
    if (wall.is_solid()) solid_.close(gap);
  });
}

}  // namespace vecdoom::renderer
