#include "vectorize/segment_pack.hpp"

#include "base/vectorized.hpp"
#include "vectorize/pattern.hpp"
#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {
namespace {

constexpr auto kLaneBits = [] {
  std::array<uint32_t, PackExtents::kSize> bits{};
  for (size_t lane = 0; lane < bits.size(); ++lane) bits[lane] = 1U << lane;
  return bits;
}();

}  // namespace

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
    for (int piece = 0; piece < SegmentPack::kSize && pack.length[piece] > 0; ++piece) {
      box.include({pack.from_u[piece], pack.from_v[piece]});
      box.include({pack.to_u[piece], pack.to_v[piece]});
      reach = std::max(reach, pack.gap[piece] * pack.length[piece]);
    }
    PackExtents& extents = all[i / PackExtents::kSize];
    const size_t lane = i % PackExtents::kSize;
    extents.low_u[lane] = box.low.u;
    extents.low_v[lane] = box.low.v;
    extents.high_u[lane] = box.high.u;
    extents.high_v[lane] = box.high.v;
    extents.reach[lane] = reach;
    extents.later_reach = later_reach = std::max(later_reach, reach);
  }
  return all;
}

VECDOOM_VECTORIZED uint32_t packs_worth_projecting(const PackExtents& extents, float least_reach,
                                                   const TexelBox& seen) {
  uint32_t worth = 0;
#pragma GCC unroll 1  // or it is unrolled before it can be vectorized
  for (int i = 0; i < PackExtents::kSize; ++i) {
    const TexelBox box{{extents.low_u[i], extents.low_v[i]},
                       {extents.high_u[i], extents.high_v[i]}};
    worth |= kLaneBits[i] * ((extents.reach[i] > least_reach) & box.meets(seen));
  }
  return worth;
}

// The loop has no branch, which is why it joins conditions with & and not with &&.
VECDOOM_VECTORIZED ProjectedPack project(const SegmentPack& __restrict pack,
                                         const TexelPlane& __restrict tile,
                                         const SurfaceView& __restrict view) {
  const auto least = [](float a, float b) { return a < b ? a : b; };
  const auto most = [](float a, float b) { return a > b ? a : b; };
  const float near_limit = view.nearest / 4;
  ProjectedPack out;
  uint32_t shown = 0;
  uint32_t too_near = 0;
  for (int i = 0; i < SegmentPack::kSize; ++i) {
    const Projected center = tile.at({pack.center_u[i], pack.center_v[i]});
    const float depth = most(center.depth, near_limit);
    const float nearness = 1 / depth;
    const float speed = speed_at({center.x * nearness, center.y * nearness},
                                 tile.along({pack.direction_u[i], pack.direction_v[i]}));
    const float merit =
        view.detail * nearness *
        least(pack.length[i] * speed, pack.gap[i] * view.area * nearness / (speed + 1e-6F));

    const Projected from = tile.at({pack.from_u[i], pack.from_v[i]});
    const Projected to = tile.at({pack.to_u[i], pack.to_v[i]});
    const ScreenPoint a = from.on_screen();
    const ScreenPoint b = to.on_screen();
    const bool near = least(from.depth, to.depth) < near_limit;
    const bool in_box = (most(a.x, b.x) >= view.low.x) & (least(a.x, b.x) <= view.high.x) &
                        (most(a.y, b.y) >= view.low.y) & (least(a.y, b.y) <= view.high.y);
    const bool shows =
        (merit >= rank::kFaintest) & (most(from.depth, to.depth) >= view.nearest) & (near | in_box);

    out.from_x[i] = a.x;
    out.from_y[i] = a.y;
    out.to_x[i] = b.x;
    out.to_y[i] = b.y;
    out.haze[i] = haze(depth);
    out.merit[i] = merit;
    shown |= kLaneBits[i] * shows;
    too_near |= kLaneBits[i] * near;
  }
  out.shown = shown;
  out.too_near = too_near;
  return out;
}

void draw_beyond(LineClipper& clipper, float depth, Projected from, Projected to,
                 const LineStyle& line_style) {
  const Projected step = to - from;
  Interval part;
  part.keep(from.depth, step.depth, depth, INFINITY);
  if (part.empty()) return;
  clipper.line((from + step * part.from).on_screen(), (from + step * part.to).on_screen(),
               line_style);
}

}  // namespace vecdoom::vectorize
