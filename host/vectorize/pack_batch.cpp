#include "vectorize/pack_batch.hpp"

#include <bit>
#include <cstring>

#include "base/vectorized.hpp"
#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {
namespace {

/// For each set of lanes, their numbers, one in each byte from the first.
constexpr auto kLanesIn = [] {
  std::array<uint64_t, 1 << SegmentPack::kSize> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    std::array<uint8_t, sizeof(uint64_t)> lanes{};
    size_t count = 0;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) lanes[count++] = std::countr_zero(rest);
    table[set] = std::bit_cast<uint64_t>(lanes);
  }
  return table;
}();

}  // namespace

// The loop has no branch, which is why it joins conditions with & and not with &&.
inline uint32_t PackBatch::project(const SegmentPack& __restrict pack,
                                   const TexelPlane& __restrict tile,
                                   const SurfaceView& __restrict view,
                                   ProjectedPack& __restrict out) {
  const float near_limit = view.nearest / 4;
  uint32_t flags = 0;  // the lanes that show, and above them those that are too near
#pragma GCC unroll 1   // or it is unrolled before it can be vectorized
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
    flags |= kLaneBits[i] * shows | kLaneBits[SegmentPack::kSize + i] * near;
  }
  const uint32_t shown = flags % kLanesIn.size();
  out.too_near = flags >> SegmentPack::kSize;
  out.mergeable = pack.continued & (shown & ~out.too_near) >> 1;
  return shown;
}

VECDOOM_VECTORIZED int PackBatch::project(const SurfaceView& view) {
  constexpr uint64_t kEveryByte = 0x0101010101010101;
  const SurfaceView own = view;  // a copy, which no store can alias
  int count = 0;
  for (int slot = 0; slot < count_; ++slot) {
    const auto& [pack, origin] = placed_[slot];
    const uint32_t shown = project(*pack, {origin, own.per_u, own.per_v}, own, projected_[slot]);
    const uint64_t pieces = kLanesIn[shown] + kEveryByte * SegmentPack::kSize * slot;
    std::memcpy(&shown_[count], &pieces, sizeof pieces);
    count += std::popcount(shown);
  }
  return count;
}

void PackBatch::draw_far_part(LineClipper& clipper, const SurfaceView& view,
                              const PlacedPack& placed, int lane, const LineStyle& style) {
  const SegmentPack& pack = *placed.pack;
  const TexelPlane tile{placed.origin, view.per_u, view.per_v};
  const Projected from = tile.at({pack.from_u[lane], pack.from_v[lane]});
  const Projected step = tile.at({pack.to_u[lane], pack.to_v[lane]}) - from;
  Interval part;
  part.keep(from.depth, step.depth, view.nearest, INFINITY);
  if (part.empty()) return;
  clipper.line((from + step * part.from).on_screen(), (from + step * part.to).on_screen(), style);
}

}  // namespace vecdoom::vectorize
