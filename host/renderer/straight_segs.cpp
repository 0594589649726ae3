#include "renderer/straight_segs.hpp"

#include <cmath>

#include "renderer/trigonometry.hpp"

namespace vecdoom::renderer {
namespace {

MapPoint nearest_on(const wad::Line& line, MapPoint point) {
  const double run = line.end.x.to_double() - line.start.x.to_double();
  const double rise = line.end.y.to_double() - line.start.y.to_double();
  if (run == 0 || rise == 0 || point == line.start || point == line.end) return point;
  const double part = ((point.x.to_double() - line.start.x.to_double()) * run +
                       (point.y.to_double() - line.start.y.to_double()) * rise) /
                      (run * run + rise * rise);
  return {Fixed::nearest(line.start.x.to_double() + part * run),
          Fixed::nearest(line.start.y.to_double() + part * rise)};
}

}  // namespace

void straighten_segs(wad::Map& map) {
  for (wad::Seg& seg : map.segs) {
    const wad::Line& line = map.lines[seg.line];
    const MapPoint before = seg.start - (seg.reversed ? line.end : line.start);
    seg.offset = Fixed::nearest(std::hypot(before.x.to_double(), before.y.to_double()));
    seg.start = nearest_on(line, seg.start);
    seg.end = nearest_on(line, seg.end);
    seg.angle = Trigonometry::tables().direction_at_any_range(seg.start, seg.end);
  }
}

}  // namespace vecdoom::renderer
