#include "renderer/wall_layout.hpp"

#include <algorithm>
#include <cmath>

#include "renderer/specials.hpp"

namespace vecdoom::renderer {
namespace {

SectorState state_of(const DrawnSector& sector) {
  const auto if_transferred = [&](int16_t light) {
    return light == sector.light ? std::nullopt : std::optional(light);
  };
  return {sector.floor.height,
          sector.ceiling.height,
          sector.floor.flat,
          sector.ceiling.flat,
          sector.light,
          if_transferred(sector.floor.light),
          if_transferred(sector.ceiling.light)};
}

int8_t contrast_of(const wad::Seg& seg) {
  return static_cast<int8_t>(seg.start.y == seg.end.y ? -1 : int{seg.start.x == seg.end.x});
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
      .contrast = contrast_of(seg),
  };
}

/// The same without Doom's tables, whose rounding makes a long wall wobble. dsda-doom does this.
Wall::Rounded measure_exactly(const Frame& frame, const wad::Seg& seg, Fixed x_offset) {
  const MapPoint eye = frame.camera().position;
  const double run = seg.end.x.to_double() - seg.start.x.to_double();
  const double rise = seg.end.y.to_double() - seg.start.y.to_double();
  const double east = eye.x.to_double() - seg.start.x.to_double();
  const double north = eye.y.to_double() - seg.start.y.to_double();
  const double length = std::sqrt(run * run + rise * rise);
  const double distance =
      std::clamp<double>((rise * east - run * north) / length, INT16_MIN, INT16_MAX);
  return {.normal = seg.angle + kQuarterTurn,
          .distance = Fixed::nearest(distance),
          .column_at_normal =
              x_offset + seg.offset + Fixed::nearest((run * east + rise * north) / length),
          .contrast = contrast_of(seg)};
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

void peg_textures(Wall& wall, const wad::Seg& seg, const LevelState& level) {
  const wad::Map& map = level.map();
  const wad::Line& line = map.lines[seg.line];
  const wad::Side& side = map.sides[seg.side];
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
  if (side.middle.empty()) return;

  // A grate keeps to the real heights, whatever fake ones are drawn around it.
  const bool is_fake = level.transfers().of_sector(seg.front_sector).heights != wad::kNoIndex;
  const wad::Sector& behind = map.sectors[seg.back_sector];
  const Fixed floor =
      std::max(is_fake ? map.sectors[seg.front_sector].floor : front.floor, behind.floor);
  const Fixed ceiling =
      std::min(is_fake ? map.sectors[seg.front_sector].ceiling : front.ceiling, behind.ceiling);
  wall.grate =
      lower_unpegged ? standing_on(side.middle, floor) : hanging_from(side.middle, ceiling);
  const std::optional<Name> blend = level.transfers().blend_of(seg.line);
  wall.translucent = blend.has_value();
  wall.blend_lump = blend.value_or(Name());
}

}  // namespace

Wall lay_out_wall(const Frame& frame, uint32_t seg_index, const DrawnSector& front,
                  const std::optional<DrawnSector>& back, Angle to_start, ColumnRange columns) {
  const wad::Map& map = frame.level.map();
  const wad::Seg& seg = map.segs[seg_index];
  const wad::Line& line = map.lines[seg.line];
  const wad::Side& side = map.sides[seg.side];
  const Rules rules = frame.level.rules();

  Wall wall;
  wall.seg = seg_index;
  wall.x1 = columns.x1;
  wall.x2 = columns.x2;
  wall.rounded = rules.is_boom() ? measure_exactly(frame, seg, side.x_offset)
                                 : measure(frame, seg, side.x_offset, to_start);
  wall.start = seg.reversed ? line.end : line.start;
  wall.end = seg.reversed ? line.start : line.end;
  set_scales(wall, frame);
  wall.x_offset = side.x_offset;
  wall.front = state_of(front);
  if (back) wall.back = state_of(*back);
  wall.lock = lock_of(line, rules);
  wall.usable = !seg.reversed && frame.level.is_usable(seg.line);
  peg_textures(wall, seg, frame.level);
  return wall;
}

}  // namespace vecdoom::renderer
