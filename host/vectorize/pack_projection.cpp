// Highway compiles this file once for each instruction set, and picks one as the program runs.

#include "vectorize/pack_projection.hpp"

#include <utility>

#include "vectorize/shading.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vectorize/pack_projection.cpp"
#include <hwy/foreach_target.h>

#include "base/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::vectorize::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

HWY_INLINE Floats along(const Gradient& gradient, Floats u, Floats v) {
  return all(gradient.per_x) * u + all(gradient.per_y) * v;
}

HWY_INLINE Floats at(const Gradient& gradient, Floats u, Floats v) {
  return along(gradient, u, v) + all(gradient.at_origin);
}

/// One coordinate of a plane's points, by their texels.
Gradient gradient_of(const TexelPlane& plane, float Projected::*axis) {
  return {plane.per_u.*axis, plane.per_v.*axis, plane.origin.*axis};
}

/// How far a point of the plane lies, in texels, on the inner side of a border of the screen.
/// `inward` is 1 or -1.
Gradient distance_from(const Gradient& axis, const Gradient& depth, int border, float inward) {
  const float per_u = axis.per_x - border * depth.per_x;
  const float per_v = axis.per_y - border * depth.per_y;
  const float scale = inward / most(std::sqrt(per_u * per_u + per_v * per_v), 1e-9F);
  return {per_u * scale, per_v * scale, (axis.at_origin - border * depth.at_origin) * scale};
}

/// A stroke's direction times its length, as it shows at the stroke's centre, times the square of
/// the depth there. It is linear in the direction and in the line's moment about the origin.
struct ShownAlong {
  ShownAlong(const Gradient& axis, const Gradient& depth)
      : per_u(axis.per_x * depth.at_origin - axis.at_origin * depth.per_x),
        per_v(axis.per_y * depth.at_origin - axis.at_origin * depth.per_y),
        per_moment(axis.per_x * depth.per_y - axis.per_y * depth.per_x) {}

  HWY_INLINE Floats at(Floats along_u, Floats along_v, Floats moment) const {
    return all(per_u) * along_u + all(per_v) * along_v + all(per_moment) * moment;
  }

  float per_u, per_v, per_moment;
};

/// Three sieves in a row: for packs, for pieces, and then the division by depth. Which items pass
/// is as good as random, so each sieve tests a whole vector with no branch, and queues what passes.
class Projector {
 public:
  Projector(LineClipper& clipper, const PackedStrokes& strokes, const SurfaceView& view,
            const StrokeStyle& style, const Retouch& retouch)
      : clipper_(clipper),
        strokes_(strokes),
        view_(view),
        style_(style),
        retouch_(retouch),
        x_(gradient_of(view.plane, &Projected::x)),
        y_(gradient_of(view.plane, &Projected::y)),
        depth_(gradient_of(view.plane, &Projected::depth)),
        shown_x_(x_, depth_),
        shown_y_(y_, depth_),
        borders_{distance_from(x_, depth_, view.box.left - 1, 1),
                 distance_from(x_, depth_, view.box.right + 1, -1),
                 distance_from(y_, depth_, view.box.top - 1, 1),
                 distance_from(y_, depth_, view.box.bottom + 1, -1)},
        faintest_(rank::kFaintest / view.detail),
        near_limit_(view.nearest / 4) {}

  void run(const Tiles& tiles) {
    const auto [low, high] = strokes_.bounds;
    const art::TexelPoint nearest{depth_.per_x > 0 ? low.u : high.u,
                                  depth_.per_y > 0 ? low.v : high.v};
    const float least_reach = faintest_ * faintest_ / view_.area;
    for (int row = tiles.down.first; row <= tiles.down.last; ++row) {
      for (int column = tiles.across.first; column <= tiles.across.last; ++column) {
        const art::TexelPoint corner{static_cast<float>(column) * tiles.size.width,
                                     static_cast<float>(row) * tiles.size.height};
        const float near =
            most(depth_.at(corner.u + nearest.u, corner.v + nearest.v), view_.nearest);
        int first = 0;
        for (const PackExtents& extents : strokes_.extents) {
          if (extents.later_reach <= least_reach * near * near * near) break;
          sift_packs(extents, first, corner, least_reach);
          first += PackExtents::kSize;
          if (packs_.count >= PlacedPacks::kSize) sift_pieces();
        }
      }
    }
    sift_pieces();
    if (pieces_.count > 0) project();
  }

 private:
  struct PlacedPacks {
    static constexpr int kSize = 64;
    template <typename Item>
    using Lanes = std::array<Item, kSize + PackExtents::kSize>;

    Lanes<int32_t> number;
    Lanes<float> corner_u, corner_v;
    int count = 0;
  };

  /// With their ends in texels, and what their merit follows from.
  struct SiftedPieces {
    template <typename Item>
    using Lanes = std::array<Item, LineBatch::kFull + SegmentPack::kSize>;

    alignas(64) Lanes<float> from_u, from_v, to_u, to_v, depth, reach, square, brightness;
    Lanes<int32_t> color;
    int count = 0;
  };

  HWY_INLINE FloatMask meets_seen(Floats low_u, Floats low_v, Floats high_u, Floats high_v) const {
    const auto [low, high] = view_.seen;
    return hn::And(hn::And(low_u <= all(high.u), high_u >= all(low.u)),
                   hn::And(low_v <= all(high.v), high_v >= all(low.v)));
  }

  HWY_INLINE void sift_packs(const PackExtents& extents, int first, art::TexelPoint corner,
                             float least_reach) {
    for (int lane = 0; lane < PackExtents::kSize; lane += kLanes) {
      const Floats u = load(extents.center_u[lane]) + all(corner.u);
      const Floats v = load(extents.center_v[lane]) + all(corner.v);
      const auto spread = [&](const Gradient& gradient) HWY_ATTR {
        return along({std::abs(gradient.per_x), std::abs(gradient.per_y)},
                     load(extents.half_width[lane]), load(extents.half_height[lane]));
      };
      const Floats depth = hn::Max(at(depth_, u, v) - spread(depth_), all(view_.nearest));
      FloatMask worth =
          hn::And(load(extents.reach[lane]) > all(least_reach) * depth * depth * depth,
                  load(extents.side[lane]) >= all(view_.least_side) * depth);
      worth = hn::And(
          worth,
          meets_seen(u - load(extents.half_width[lane]), v - load(extents.half_height[lane]),
                     u + load(extents.half_width[lane]), v + load(extents.half_height[lane])));
      for (const Gradient& border : borders_) {
        worth = hn::And(worth, at(border, u, v) >= hn::Neg(spread(border)));
      }
      store(packs_.corner_u[packs_.count], all(corner.u));
      store(packs_.corner_v[packs_.count], all(corner.v));
      list_lanes(for_ints(worth), first + lane, packs_.number.data(), packs_.count);
    }
  }

  HWY_NOINLINE void sift_pieces() {
    for (int next = 0; next < packs_.count;) {
      int count = pieces_.count;
      for (; next < packs_.count && count < LineBatch::kFull; ++next) {
        for (int lane = 0; lane < SegmentPack::kSize; lane += kLanes) {
          count += sift_pieces_of(next, lane, count);
        }
      }
      pieces_.count = count;
      if (count >= LineBatch::kFull) project();
    }
    packs_.count = 0;
  }

  /// Returns how many it queued at `end`. The tests are those of project()'s merit, squared.
  HWY_INLINE int sift_pieces_of(int placed, int lane, int end) {
    const SegmentPack& pack = strokes_.packs[packs_.number[placed]];
    const Floats corner_u = all(packs_.corner_u[placed]);
    const Floats corner_v = all(packs_.corner_v[placed]);
    const Floats u = load(pack.center_u[lane]) + corner_u;
    const Floats v = load(pack.center_v[lane]) + corner_v;
    const Floats depth = hn::Max(at(depth_, u, v), all(near_limit_));

    const Floats along_u = load(pack.along_u[lane]);
    const Floats along_v = load(pack.along_v[lane]);
    const Floats moment = along_u * v - along_v * u;
    const Floats x = shown_x_.at(along_u, along_v, moment);
    const Floats y = shown_y_.at(along_u, along_v, moment);
    const Floats square = x * x + y * y;
    const Floats reach = load(pack.reach[lane]) * all(view_.area);
    const Floats least = all(faintest_ * faintest_) * (depth * depth);

    const Floats from_u = load(pack.from_u[lane]) + corner_u;
    const Floats from_v = load(pack.from_v[lane]) + corner_v;
    const Floats to_u = load(pack.to_u[lane]) + corner_u;
    const Floats to_v = load(pack.to_v[lane]) + corner_v;
    const auto twice_inside = [&](const Gradient& border) HWY_ATTR {
      return along(border, from_u + to_u, from_v + to_v) + all(2 * border.at_origin);
    };
    const Floats inside = hn::Min(hn::Min(twice_inside(borders_[0]), twice_inside(borders_[1])),
                                  hn::Min(twice_inside(borders_[2]), twice_inside(borders_[3])));
    const FloatMask shows =
        hn::And(hn::And(square > least * (depth * depth), reach * reach >= least * square),
                hn::And(inside >= hn::Neg(load(pack.span[lane])),
                        meets_seen(hn::Min(from_u, to_u), hn::Min(from_v, to_v),
                                   hn::Max(from_u, to_u), hn::Max(from_v, to_v))));

    store(pieces_.from_u[end], hn::Compress(from_u, shows));
    store(pieces_.from_v[end], hn::Compress(from_v, shows));
    store(pieces_.to_u[end], hn::Compress(to_u, shows));
    store(pieces_.to_v[end], hn::Compress(to_v, shows));
    store(pieces_.depth[end], hn::Compress(depth, shows));
    store(pieces_.reach[end], hn::Compress(reach, shows));
    store(pieces_.square[end], hn::Compress(square, shows));
    store(pieces_.brightness[end], hn::Compress(load(pack.brightness[lane]), shows));
    store(pieces_.color[end], hn::Compress(load(pack.color[lane]), for_ints(shows)));
    return static_cast<int>(hn::CountTrue(kFloats, shows));
  }

  HWY_NOINLINE void project() {
    clipper_.write_lines([&](LineBatch& lines) HWY_ATTR {
      const int first = lines.count;
      const int count = std::exchange(pieces_.count, 0);
      const float shortest_step = 2 / view_.detail;
      SiftedPieces::Lanes<int32_t> short_lines;
      int short_count = 0;
      for (int i = 0; i < count; i += kLanes) {
        style_pieces(i, lines, first + i);
        const FloatMask is_short = project_ends(i, lines, first + i) < all(shortest_step);
        list_lanes(for_ints(hn::And(is_short, hn::FirstN(kFloats, count - 1 - i))), first + i,
                   short_lines.data(), short_count);
      }
      lines.count += count;
      for (const int i : std::span(short_lines).first(short_count)) {
        merge_forward(lines, i, shortest_step);
      }
      for (int i = 0; retouch_ && i < count; ++i) {
        DrawnLine line;
        lines.read(first + i, line);
        if (!retouch_(line, pieces_.brightness[i])) lines.drop(first + i);
        lines.write(first + i, line.from, line.to, line.style);
      }
    });
  }

  HWY_INLINE void style_pieces(int i, LineBatch& lines, int line) const {
    // A stroke's merit is the lesser of its length and of the gap beside it.
    const Floats depth = load(pieces_.depth[i]);
    const Floats square = load(pieces_.square[i]);
    const Floats merit = all(view_.detail) * hn::Min(square, load(pieces_.reach[i]) * depth) /
                         (hn::Sqrt(square) * depth * depth);
    store(lines.rank[line],
          hn::Min(style_.is_favoured ? merit * merit * all(1 / rank::kFaintest) : merit,
                  all(rank::kBestDecoration)));
    store(lines.least_cutoff[line], all(0.0F));

    const Floats own = load(pieces_.brightness[i]);
    const IntMask is_accent = hn::TestBit(load(pieces_.color[i]), all(1));
    const Floats haze = all(kHazeFarthest) + all((1 - kHazeFarthest) * kHazeHalfwaySquared) /
                                                 (all(kHazeHalfwaySquared) + depth * depth);
    store(lines.brightness[line],
          hn::IfThenElse(hn::RebindMask(kFloats, is_accent),
                         all(style_.accent.glow) + all(style_.accent.gain) * own,
                         all(style_.ordinary.glow) + all(style_.ordinary.gain) * haze * own));
    Ints color = hn::AndNot(all(1), load(pieces_.color[i])) + all(static_cast<int>(style_.kind));
    if (style_.color) {
      color = hn::IfThenElse(is_accent, color, all(kind_and_color_of(style_.kind, *style_.color)));
    }
    store(lines.kind_and_color[line], color);
    store(lines.owner[line], all(static_cast<int32_t>(style_.owner)));

    const SurfacePlace& place = clipper_.surface.place();
    store(lines.across[line], all(std::bit_cast<int32_t>(place.across)));
    store(lines.down[line], all(std::bit_cast<int32_t>(place.down)));
    store(lines.column_zero[line], all(place.column_zero));
  }

  /// An end that nears the eye is drawn back along its piece. Returns the steps between the ends.
  HWY_INLINE Floats project_ends(int i, LineBatch& lines, int line) const {
    const Floats limit = all(near_limit_);
    const Floats from_u = load(pieces_.from_u[i]);
    const Floats from_v = load(pieces_.from_v[i]);
    const Floats to_u = load(pieces_.to_u[i]);
    const Floats to_v = load(pieces_.to_v[i]);
    const Floats from_depth = at(depth_, from_u, from_v);
    const Floats to_depth = at(depth_, to_u, to_v);
    const Floats way = (limit - from_depth) / (to_depth - from_depth);
    const Floats from_nearness = all(1.0F) / hn::Max(from_depth, limit);
    const Floats to_nearness = all(1.0F) / hn::Max(to_depth, limit);
    const auto project_axis = [&](const Gradient& axis, float& from_out, float& to_out) HWY_ATTR {
      const Floats from = at(axis, from_u, from_v);
      const Floats to = at(axis, to_u, to_v);
      const Floats at_limit = from + (to - from) * way;
      const Floats a = hn::IfThenElse(from_depth < limit, at_limit, from) * from_nearness;
      const Floats b = hn::IfThenElse(to_depth < limit, at_limit, to) * to_nearness;
      store(from_out, a);
      store(to_out, b);
      return hn::Abs(b - a);
    };
    return hn::Max(project_axis(x_, lines.from_x[line], lines.to_x[line]),
                   project_axis(y_, lines.from_y[line], lines.to_y[line]));
  }

  static void merge_forward(LineBatch& lines, int i, float shortest_step) {
    const ScreenPoint from{lines.from_x[i], lines.from_y[i]};
    const ScreenPoint to{lines.to_x[i], lines.to_y[i]};
    const bool goes_on = to == ScreenPoint{lines.from_x[i + 1], lines.from_y[i + 1]} &&
                         lines.rank[i] == lines.rank[i + 1];
    if (!goes_on || steps_between(from, to) >= shortest_step) return;
    lines.from_x[i + 1] = from.x;
    lines.from_y[i + 1] = from.y;
    lines.drop(i);
  }

  LineClipper& clipper_;
  const PackedStrokes& strokes_;
  const SurfaceView view_;
  const StrokeStyle style_;
  const Retouch& retouch_;
  const Gradient x_, y_, depth_;  // over texels, before the division
  const ShownAlong shown_x_, shown_y_;
  const std::array<Gradient, 4> borders_;  // of the view's box
  const float faintest_;                   // the least merit that shows, in pixels
  const float near_limit_;                 // the least depth that is projected

  PlacedPacks packs_;
  SiftedPieces pieces_;
};

void draw_packs(LineClipper& clipper, const PackedStrokes& strokes, const SurfaceView& view,
                const Tiles& tiles, const StrokeStyle& style, const Retouch& retouch) {
  Projector(clipper, strokes, view, style, retouch).run(tiles);
}

}  // namespace
}  // namespace vecdoom::vectorize::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecdoom::vectorize {

HWY_EXPORT(draw_packs);

void draw_packs(LineClipper& clipper, const PackedStrokes& strokes, const SurfaceView& view,
                const Tiles& tiles, const StrokeStyle& style, const Retouch& retouch) {
  HWY_DYNAMIC_DISPATCH(draw_packs)(clipper, strokes, view, tiles, style, retouch);
}

}  // namespace vecdoom::vectorize
#endif
