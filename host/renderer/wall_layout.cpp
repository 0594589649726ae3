#include "renderer/wall_layout.hpp"

#include <algorithm>

namespace vecdoom::renderer {
namespace {

SectorState state_of(const wad::Sector& sector) {
  return {sector.floor, sector.ceiling, sector.floor_flat, sector.ceiling_flat, sector.light};
}

Lock lock_of(const wad::Line& line) {
  switch (line.special) {
    case 26:
    case 32:
    case 99:
    case 133:
      return Lock::blue;
    case 27:
    case 34:
    case 136:
    case 137:
      return Lock::yellow;
    case 28:
    case 33:
    case 134:
    case 135:
      return Lock::red;
    default:
      return Lock::none;
  }
}

/// Drops a perpendicular from the camera to the seg's line, through the stored angle and vertex.
Wall::Rounded measure(const Frame& frame, const wad::Seg& seg, Fixed x_offset, Angle to_start) {
  const Trigonometry& trigonometry = frame.projection.trigonometry();
  const Angle normal = seg.angle + kQuarterTurn;
  const Angle turn = normal - to_start;
  const Angle off_normal = std::min({turn, -turn, kQuarterTurn});
  const Fixed reach = trigonometry.length_of(seg.start - frame.camera().position);
  const Fixed along = reach * trigonometry.sine(off_normal);
  return {
      .normal = normal,
      .distance = reach * trigonometry.sine(kQuarterTurn - off_normal),
      .column_at_normal = x_offset + seg.offset + (turn < kHalfTurn ? -along : along),
      .contrast =
          static_cast<int8_t>(seg.start.y == seg.end.y ? -1 : int{seg.start.x == seg.end.x}),
  };
}

void set_scales(Wall& wall, const Frame& frame) {
  const Projection& projection = frame.projection;
  const ViewPoint start = frame.to_view(wall.start);
  const ViewPoint end = frame.to_view(wall.end);
  // A node builder's rounding can leave the camera before a seg and yet behind its line.
  const bool exact = projection.is_exact() && start.depth * end.right > end.depth * start.right;
  const Angle normal = wall.rounded.normal - frame.camera().angle;
  const auto scale_at = [&](int x) {
    return exact ? projection.exact_wall_scale(x, start, end)
                 : projection.wall_scale(x, normal, wall.rounded.distance);
  };
  wall.scale1 = scale_at(wall.x1);
  wall.scale2 = scale_at(wall.x2);
}

void peg_textures(Wall& wall, const wad::Line& line, const wad::Side& side,
                  const LevelState& level) {
  const bool upper_unpegged = (line.flags & wad::Line::kUpperUnpegged) != 0;
  const bool lower_unpegged = (line.flags & wad::Line::kLowerUnpegged) != 0;
  const auto hanging_from = [&](Name texture, Fixed height) {
    return texture.empty() ? Band{}
                           : Band{level.texture_frame(texture), height + side.y_offset, {}};
  };
  const auto standing_on = [&](Name texture, Fixed height) {
    const int rows = level.texture(texture).size.height;
    return hanging_from(texture, height + Fixed::from_int(rows));
  };

  const SectorState& front = wall.front;
  if (!wall.back) {
    wall.middle = lower_unpegged ? standing_on(side.middle, front.floor)
                                 : hanging_from(side.middle, front.ceiling);
    return;
  }
  const SectorState& back = *wall.back;
  if (back.ceiling < wall.top()) {
    wall.upper = upper_unpegged ? hanging_from(side.upper, wall.top())
                                : standing_on(side.upper, back.ceiling);
  }
  if (back.floor > front.floor) {
    wall.lower = hanging_from(side.lower, lower_unpegged ? wall.top() : back.floor);
  }
  wall.grate = lower_unpegged ? standing_on(side.middle, std::max(front.floor, back.floor))
                              : hanging_from(side.middle, std::min(front.ceiling, back.ceiling));
}

}  // namespace

Wall lay_out_wall(const Frame& frame, uint32_t seg_index, const wad::Sector& front, Angle to_start,
                  ColumnRange columns) {
  const wad::Map& map = frame.level.map();
  const wad::Seg& seg = map.segs[seg_index];
  const wad::Line& line = map.lines[seg.line];
  const wad::Side& side = map.sides[seg.side];

  Wall wall;
  wall.seg = seg_index;
  wall.x1 = columns.x1;
  wall.x2 = columns.x2;
  wall.rounded = measure(frame, seg, side.x_offset, to_start);
  wall.start = seg.reversed ? line.end : line.start;
  wall.end = seg.reversed ? line.start : line.end;
  set_scales(wall, frame);
  wall.x_offset = side.x_offset;
  wall.front = state_of(front);
  if (seg.back_sector != wad::kNoIndex) wall.back = state_of(map.sectors[seg.back_sector]);
  wall.lock = lock_of(line);
  wall.usable = !seg.reversed && frame.level.is_usable(seg.line);
  peg_textures(wall, line, side, frame.level);
  return wall;
}

}  // namespace vecdoom::renderer
