#include "vectorize/segment_pack.hpp"

#include "base/vectorized.hpp"
#include "vectorize/pattern.hpp"

namespace vecdoom::vectorize {

std::vector<SegmentPack> pack_segments(std::span<const MeasuredStroke> strokes) {
  std::vector<SegmentPack> packs;
  size_t count = 0;
  for (const MeasuredStroke& measured : strokes) {
    const std::vector<art::TexelPoint>& points = measured.stroke->points;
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
      put(pack.direction_u, pack.direction_v, measured.direction);
      pack.gap[lane] = measured.gap;
      pack.length[lane] = measured.length;
      pack.colors[lane] = StrokeColor::of(*measured.stroke);
      if (i + 1 < points.size()) pack.continued |= 1U << lane;
    }
  }
  return packs;
}

std::vector<PackExtents> extents_of(std::span<const SegmentPack> packs) {
  std::vector<PackExtents> all((packs.size() + PackExtents::kSize - 1) / PackExtents::kSize);
  float later_reach = 0;
  for (size_t i = packs.size(); i-- > 0;) {
    const SegmentPack& pack = packs[i];
    TexelBox box;
    float reach = 0;
    float side = 0;
    for (int piece = 0; piece < SegmentPack::kSize && pack.length[piece] > 0; ++piece) {
      box.include({pack.from_u[piece], pack.from_v[piece]});
      box.include({pack.to_u[piece], pack.to_v[piece]});
      reach = std::max(reach, pack.gap[piece] * pack.length[piece]);
      side = std::max(side, std::min(pack.gap[piece], pack.length[piece]));
    }
    PackExtents& extents = all[i / PackExtents::kSize];
    const size_t lane = i % PackExtents::kSize;
    extents.low_u[lane] = box.low.u;
    extents.low_v[lane] = box.low.v;
    extents.high_u[lane] = box.high.u;
    extents.high_v[lane] = box.high.v;
    extents.reach[lane] = reach;
    extents.side[lane] = side;
    extents.later_reach = later_reach = std::max(later_reach, reach);
  }
  return all;
}

VECDOOM_VECTORIZED uint32_t packs_worth_projecting(const PackExtents& extents,
                                                   const StrokeDemands& demands) {
  uint32_t worth = 0;
#pragma GCC unroll 1  // or it is unrolled before it can be vectorized
  for (int i = 0; i < PackExtents::kSize; ++i) {
    const TexelBox box{{extents.low_u[i], extents.low_v[i]},
                       {extents.high_u[i], extents.high_v[i]}};
    const Gradient& slope = demands.depth;
    const float depth =
        most(least(slope.per_x * box.low.u, slope.per_x * box.high.u) +
                 least(slope.per_y * box.low.v, slope.per_y * box.high.v) + slope.at_origin,
             demands.nearest);
    worth |= kLaneBits[i] * ((extents.reach[i] > demands.reach * depth * depth * depth) &
                             (extents.side[i] >= demands.side * depth) & box.meets(demands.seen));
  }
  return worth;
}

}  // namespace vecdoom::vectorize
