// The guard is Highway's, and lets this header in once for each instruction set.
#if defined(VECDOOM_VECTORIZE_PACK_SIEVE_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef VECDOOM_VECTORIZE_PACK_SIEVE_HPP
#undef VECDOOM_VECTORIZE_PACK_SIEVE_HPP
#else
#define VECDOOM_VECTORIZE_PACK_SIEVE_HPP
#endif

#include "base/lanes.hpp"
#include "vectorize/pack_projection.hpp"

HWY_BEFORE_NAMESPACE();
namespace vecdoom::vectorize::HWY_NAMESPACE {

using namespace lanes::HWY_NAMESPACE;

HWY_INLINE Floats along(const Gradient& gradient, Floats u, Floats v) {
  return all(gradient.per_x) * u + all(gradient.per_y) * v;
}

HWY_INLINE Floats at(const Gradient& gradient, Floats u, Floats v) {
  return along(gradient, u, v) + all(gradient.at_origin);
}

/// One coordinate of a plane's points, by their texels.
inline Gradient gradient_of(const TexelPlane& plane, float Projected::*axis) {
  return {plane.per_u.*axis, plane.per_v.*axis, plane.origin.*axis};
}

/// How far a point of the plane lies, in texels, on the inner side of a border of the screen.
/// `inward` is 1 or -1.
inline Gradient distance_from(const Gradient& axis, const Gradient& depth, int border,
                              float inward) {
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

/// Tells which packs, and which of their pieces, may show in one view. It divides by nothing.
class PackSieve {
 public:
  /// A stroke's merit follows from these two and its reach.
  struct Verdict {
    Floats depth;   // at its centre
    Floats square;  // of the length of its ShownAlong
    FloatMask shows;
  };

  explicit PackSieve(const SurfaceView& view)
      : PackSieve(view, gradient_of(view.plane, &Projected::x),
                  gradient_of(view.plane, &Projected::y),
                  gradient_of(view.plane, &Projected::depth)) {}

  /// The reach that a stroke needs, somewhere in a tile whose content lies in `content`.
  float least_reach(const TexelBox& content, art::TexelPoint corner) const {
    const float u = corner.u + (depth_.per_x > 0 ? content.low.u : content.high.u);
    const float v = corner.v + (depth_.per_y > 0 ? content.low.v : content.high.v);
    const float depth = most(depth_.at(u, v), nearest_);
    return least_reach_ * depth * depth * depth;
  }

  /// `corner` is the tile's.
  HWY_INLINE FloatMask sift_packs(const PackExtents& extents, int lane,
                                  art::TexelPoint corner) const {
    const Floats u = load(extents.center_u[lane]) + all(corner.u);
    const Floats v = load(extents.center_v[lane]) + all(corner.v);
    const Floats across = load(extents.half_width[lane]);
    const Floats down = load(extents.half_height[lane]);
    const auto spread = [&](const Gradient& gradient) HWY_ATTR {
      return along({std::abs(gradient.per_x), std::abs(gradient.per_y)}, across, down);
    };
    const Floats depth = hn::Max(at(depth_, u, v) - spread(depth_), all(nearest_));
    FloatMask worth =
        hn::And(hn::And(load(extents.reach[lane]) > all(least_reach_) * depth * depth * depth,
                        load(extents.side[lane]) >= all(least_side_) * depth),
                meets_seen(u - across, v - down, u + across, v + down));
    for (const Gradient& border : borders_) {
      worth = hn::And(worth, at(border, u, v) >= hn::Neg(spread(border)));
    }
    return worth;
  }

  HWY_INLINE Verdict sift_pieces(const SegmentPack& pack, int lane, art::TexelPoint corner) const {
    const Floats u = load(pack.center_u[lane]) + all(corner.u);
    const Floats v = load(pack.center_v[lane]) + all(corner.v);
    const Floats depth = hn::Max(at(depth_, u, v), all(near_limit(nearest_)));
    const Floats along_u = load(pack.along_u[lane]);
    const Floats along_v = load(pack.along_v[lane]);
    const Floats moment = along_u * v - along_v * u;
    const Floats x = shown_x_.at(along_u, along_v, moment);
    const Floats y = shown_y_.at(along_u, along_v, moment);
    const Floats square = x * x + y * y;
    // Both its length and the gap beside it must be enough. These are their squares.
    const Floats reach = load(pack.reach[lane]) * all(area_);
    const Floats least = all(faintest_square_) * (depth * depth);
    const FloatMask is_large =
        hn::And(square > least * (depth * depth), reach * reach >= least * square);

    const Floats from_u = load(pack.from_u[lane]) + all(corner.u);
    const Floats from_v = load(pack.from_v[lane]) + all(corner.v);
    const Floats to_u = load(pack.to_u[lane]) + all(corner.u);
    const Floats to_v = load(pack.to_v[lane]) + all(corner.v);
    const auto middle_from = [&](const Gradient& border) HWY_ATTR {
      return at({border.per_x / 2, border.per_y / 2, border.at_origin}, from_u + to_u,
                from_v + to_v);
    };
    const Floats inside = hn::Min(hn::Min(middle_from(borders_[0]), middle_from(borders_[1])),
                                  hn::Min(middle_from(borders_[2]), middle_from(borders_[3])));
    const FloatMask is_in_view = hn::And(inside >= hn::Neg(load(pack.radius[lane])),
                                         meets_seen(hn::Min(from_u, to_u), hn::Min(from_v, to_v),
                                                    hn::Max(from_u, to_u), hn::Max(from_v, to_v)));
    return {depth, square, hn::And(is_large, is_in_view)};
  }

  /// The least depth that is projected.
  static float near_limit(float nearest) { return nearest / 4; }

 private:
  PackSieve(const SurfaceView& view, const Gradient& x, const Gradient& y, const Gradient& depth)
      : depth_(depth),
        shown_x_(x, depth),
        shown_y_(y, depth),
        borders_{distance_from(x, depth, view.box.left - 1, 1),
                 distance_from(x, depth, view.box.right + 1, -1),
                 distance_from(y, depth, view.box.top - 1, 1),
                 distance_from(y, depth, view.box.bottom + 1, -1)},
        seen_(view.seen),
        area_(view.area),
        nearest_(view.nearest),
        faintest_square_(rank::kFaintest * rank::kFaintest / (view.detail * view.detail)),
        least_reach_(faintest_square_ / view.area),
        least_side_(view.least_side) {}

  HWY_INLINE FloatMask meets_seen(Floats low_u, Floats low_v, Floats high_u, Floats high_v) const {
    return hn::And(hn::And(low_u <= all(seen_.high.u), high_u >= all(seen_.low.u)),
                   hn::And(low_v <= all(seen_.high.v), high_v >= all(seen_.low.v)));
  }

  Gradient depth_;  // over texels
  ShownAlong shown_x_, shown_y_;
  std::array<Gradient, 4> borders_;  // of the view's box
  TexelBox seen_;
  float area_;
  float nearest_;
  float faintest_square_;  // of the least merit that shows, in pixels
  float least_reach_;      // at a depth of 1, and growing with its cube
  float least_side_;
};

}  // namespace vecdoom::vectorize::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
