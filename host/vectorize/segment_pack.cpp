#include "vectorize/segment_pack.hpp"

#include "base/vectorized.hpp"
#include "vectorize/pattern.hpp"
#include "vectorize/shading.hpp"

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

std::vector<PackExtent> extents_of(std::span<const SegmentPack> packs) {
  std::vector<PackExtent> extents(packs.size());
  float later_reach = 0;
  for (size_t i = packs.size(); i-- > 0;) {
    const SegmentPack& pack = packs[i];
    PackExtent& extent = extents[i];
    for (int lane = 0; lane < SegmentPack::kSize && pack.length[lane] > 0; ++lane) {
      extent.box.include({pack.from_u[lane], pack.from_v[lane]});
      extent.box.include({pack.to_u[lane], pack.to_v[lane]});
      extent.reach = std::max(extent.reach, pack.gap[lane] * pack.length[lane]);
    }
    extent.later_reach = later_reach = std::max(later_reach, extent.reach);
  }
  return extents;
}

// The loop has no branch, which is why it joins conditions with & and not with &&.
VECDOOM_VECTORIZED ProjectedPack project(const SegmentPack& __restrict pack,
                                         const TexelPlane& __restrict tile,
                                         const SurfaceView& __restrict view) {
  constexpr std::array<uint32_t, SegmentPack::kSize> kBits = {1, 2, 4, 8, 16, 32, 64, 128};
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
    shown |= kBits[i] * shows;
    too_near |= kBits[i] * near;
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
