#include "vectorize/segment_pack.hpp"

#include "vectorize/line_batch.hpp"
#include "vectorize/pattern.hpp"

namespace vecdoom::vectorize {
namespace {

struct PackSummary {
  TexelBox box;
  float reach = 0;
  float side = 0;
};

std::vector<PackExtents> extents_of(std::span<const PackSummary> packs) {
  std::vector<PackExtents> all((packs.size() + PackExtents::kSize - 1) / PackExtents::kSize);
  float later_reach = 0;
  for (size_t i = packs.size(); i-- > 0;) {
    const auto& [box, reach, side] = packs[i];
    PackExtents& extents = all[i / PackExtents::kSize];
    const size_t lane = i % PackExtents::kSize;
    extents.center_u[lane] = box.center().u;
    extents.center_v[lane] = box.center().v;
    extents.half_width[lane] = (box.high.u - box.low.u) / 2;
    extents.half_height[lane] = (box.high.v - box.low.v) / 2;
    extents.reach[lane] = reach;
    extents.side[lane] = side;
    extents.later_reach = later_reach = std::max(later_reach, reach);
  }
  return all;
}

}  // namespace

PackedStrokes::PackedStrokes(std::span<const MeasuredStroke> strokes) {
  std::vector<PackSummary> summaries;
  size_t count = 0;
  for (const MeasuredStroke& measured : strokes) {
    const art::Stroke& stroke = *measured.stroke;
    const std::vector<art::TexelPoint>& points = stroke.points;
    for (size_t i = 1; i < points.size(); ++i) {
      const size_t lane = count++ % SegmentPack::kSize;
      SegmentPack& pack = lane == 0 ? packs.emplace_back() : packs.back();
      const auto put = [&](SegmentPack::Lanes& u, SegmentPack::Lanes& v, art::TexelPoint point) {
        u[lane] = point.u;
        v[lane] = point.v;
      };
      put(pack.from_u, pack.from_v, points[i - 1]);
      put(pack.to_u, pack.to_v, points[i]);
      put(pack.center_u, pack.center_v, measured.center);
      put(pack.along_u, pack.along_v,
          {measured.direction.u * measured.length, measured.direction.v * measured.length});
      pack.radius[lane] =
          0.5F * std::hypot(points[i].u - points[i - 1].u, points[i].v - points[i - 1].v);
      pack.reach[lane] = measured.reach();
      pack.brightness[lane] = stroke.brightness;
      pack.color[lane] = kind_and_color_of({}, stroke.color) | int{stroke.accent};

      PackSummary& summary = lane == 0 ? summaries.emplace_back() : summaries.back();
      summary.box.include(points[i - 1]);
      summary.box.include(points[i]);
      summary.reach = std::max(summary.reach, measured.reach());
      summary.side = std::max(summary.side, measured.side());
    }
    for (const art::TexelPoint point : points) bounds.include(point);
    greatest_side = std::max(greatest_side, measured.side());
  }
  extents = extents_of(summaries);
}

}  // namespace vecdoom::vectorize
