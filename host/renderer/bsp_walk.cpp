#include "renderer/bsp_walk.hpp"

#include "renderer/wall_layout.hpp"

namespace vecdoom::renderer {
namespace {

bool have_like_floors(const DrawnSector& a, const DrawnSector& b, Rules rules) {
  return a.floor.looks_like(b.floor) && (a.special == b.special || !rules.is_boom());
}

/// A line that only triggers something: the same room on both sides, and nothing hung in it.
bool is_empty_portal(const DrawnSector& front, const DrawnSector& back, const wad::Side& side,
                     Rules rules) {
  return back.floor.height == front.floor.height && back.ceiling.height == front.ceiling.height &&
         front.floor.height < front.ceiling.height && have_like_floors(front, back, rules) &&
         back.ceiling.looks_like(front.ceiling) && side.middle.empty();
}

PlaneEnds plane_ends(const Wall& wall, const DrawnSector& front,
                     const std::optional<DrawnSector>& back, Rules rules) {
  if (!back || wall.is_solid()) return {};
  // A fake plane ends at every wall, so that a grate beyond it does not show through it.
  const bool is_fake = front.control != nullptr;
  return {.floor = is_fake || back->floor.height != front.floor.height ||
                   !have_like_floors(front, *back, rules),
          .ceiling = (is_fake && !front.ceiling.is_sky()) || back->ceiling.height != wall.top() ||
                     !back->ceiling.looks_like(front.ceiling)};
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
  frame_.working_set.add(subsector);
  frame_.working_set.add_all(std::span(map.segs).subspan(subsector.first_seg, subsector.seg_count));
  if (!visited_[subsector.sector]) {
    visited_[subsector.sector] = true;
    sectors_.push_back(subsector.sector);
    frame_.working_set.add(map.sectors[subsector.sector]);
  }

  // Sky in a control sector makes the opposite plane show from both sides.
  const DrawnSector sector = frame_.sectors.get(subsector.sector);
  const wad::Sector* control = sector.control;
  const Fixed eye = frame_.camera().z;
  SubsectorPlanes planes;
  if (sector.floor.height < eye || (control != nullptr && control->ceiling_flat == kSkyFlat)) {
    planes.floor = visplanes_.find_floor(sector);
  }
  if (sector.ceiling.height > eye || sector.ceiling.is_sky() ||
      (control != nullptr && control->floor_flat == kSkyFlat)) {
    planes.ceiling = visplanes_.find_ceiling(sector);
  }
  for (uint32_t i = 0; i < subsector.seg_count; ++i) {
    visit_seg(subsector.first_seg + i, sector, planes);
  }
}

void BspWalk::visit_seg(uint32_t index, const DrawnSector& front, SubsectorPlanes& planes) {
  const wad::Map& map = frame_.level.map();
  const wad::Seg& seg = map.segs[index];
  const Angle to_start = frame_.direction_to(seg.start);
  const Angle to_end = frame_.direction_to(seg.end);
  if (to_start - to_end >= kHalfTurn) return;  // seen from behind

  const Angle view = frame_.camera().angle;
  const auto columns = frame_.projection.columns_between(to_start - view, to_end - view);
  if (!columns || solid_.all_closed(*columns)) return;
  const Rules rules = frame_.level.rules();
  frame_.working_set.add(map.sides[seg.side]);
  std::optional<DrawnSector> back;
  if (seg.back_sector != wad::kNoIndex) {
    frame_.working_set.add(map.sectors[seg.back_sector]);
    back = frame_.sectors.get_behind(seg.back_sector, front);
    if (is_empty_portal(front, *back, map.sides[seg.side], rules)) return;
  }

  solid_.for_each_gap(*columns, [&](ColumnRange gap) {
    frame_.working_set.add(map.lines[seg.line]);
    const Wall wall = lay_out_wall(frame_, index, front, back, to_start, gap);
    tiers_.accept(wall, plane_ends(wall, front, back, rules), planes);
    if (wall.is_solid()) {
      solid_.close(gap);
    } else if (rules.is_boom()) {
      tiers_.close_filled_columns(solid_);
    }
  });
}

}  // namespace vecdoom::renderer
