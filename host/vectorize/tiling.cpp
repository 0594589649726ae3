#include "vectorize/tiling.hpp"

#include "vectorize/pack_projection.hpp"

namespace vecdoom::vectorize {
namespace {

using art::TexelPoint;

class Tiler {
 public:
  Tiler(const DrawContext& context, const Pattern& pattern, const TexelPlane& plane,
        const TexelLookup& lookup, const SurfaceStyle& style)
      : clipper_(context.clipper),
        detail_(context.detail * style.detail),
        pattern_(pattern),
        plane_(plane),
        lookup_(lookup),
        style_(style),
        shown_(clipper_.surface.part_shown(lookup)) {
    const Box box = clipper_.surface.bounds().grown(1);
    corners_ = {center_of({box.left, box.top}), center_of({box.right, box.top}),
                center_of({box.right, box.bottom}), center_of({box.left, box.bottom})};
  }

  void draw_strokes() {
    const PackedStrokes& strokes = pattern_.strokes;
    const float reach = strokes.greatest_reach() * lookup_.area / (faintest() * faintest());
    if (reach < shown_.nearest * shown_.nearest * shown_.nearest) return;
    const float least_side = faintest() / greatest_speed();
    const float farthest = std::min(std::cbrt(reach), strokes.greatest_side / least_side);
    if (farthest < shown_.nearest) return;
    const TexelBox seen = texels_nearer_than(farthest);
    const auto [low, high] = strokes.bounds;
    const Size tile = pattern_.art.size;
    draw_packs(clipper_, strokes,
               {plane_, clipper_.surface.bounds(), lookup_.area, detail_, shown_.nearest,
                least_side, seen},
               {tile, TileRange::meeting(seen.low.u, seen.high.u, low.u, high.u, tile.width),
                rows_of_tiles(seen, low.v, high.v)},
               style_.strokes);
  }

  void draw_endless() {
    if (pattern_.endless.empty()) return;
    const float largest_scale =
        std::max(speed_on_screen(plane_.per_u), speed_on_screen(plane_.per_v));
    const float farthest = pattern_.widest_endless_gap * largest_scale * detail_ / rank::kFaintest;
    if (farthest < shown_.nearest) return;
    const TexelBox seen = texels_nearer_than(farthest);
    const Size tile = pattern_.art.size;
    for (const MeasuredStroke& measured : pattern_.endless) {
      const TexelPoint at = measured.center;
      if (std::abs(measured.direction.u) > std::abs(measured.direction.v)) {
        const TileRange rows = rows_of_tiles(seen, at.v, at.v);
        for (int row = rows.first; row <= rows.last; ++row) {
          const float v = at.v + static_cast<float>(row) * tile.height;
          draw_rule(measured, plane_.at({0, v}), plane_.per_u, {seen.low.u, seen.high.u});
        }
      } else {
        const Interval extent = style_.repeats_down ? Interval{seen.low.v, seen.high.v}
                                                    : Interval{0, static_cast<float>(tile.height)};
        const auto columns = TileRange::meeting(seen.low.u, seen.high.u, at.u, at.u, tile.width);
        for (int column = columns.first; column <= columns.last; ++column) {
          const float u = at.u + static_cast<float>(column) * tile.width;
          draw_rule(measured, plane_.at({u, 0}), plane_.per_v, extent);
        }
      }
    }
  }

 private:
  /// The least merit that shows, in pixels.
  float faintest() const { return rank::kFaintest / detail_; }

  /// The most pixels that a texel covers in any direction, at a depth of 1.
  float greatest_speed() const {
    float square = 0;
    for (const ScreenPoint at : corners_) {
      // The larger singular value of the matrix from texels to pixels.
      const ScreenPoint u = velocity_at(at, plane_.per_u);
      const ScreenPoint v = velocity_at(at, plane_.per_v);
      const float mean = (u.x * u.x + u.y * u.y + v.x * v.x + v.y * v.y) / 2;
      const float area = u.x * v.y - u.y * v.x;
      square = most(square, mean + std::sqrt(most(mean * mean - area * area, 0)));
    }
    return std::sqrt(square);
  }

  float speed_on_screen(Projected direction) const {
    float speed = 0;
    for (const ScreenPoint at : corners_) speed = std::max(speed, speed_at(at, direction));
    return speed;
  }

  TileRange rows_of_tiles(const TexelBox& seen, float low, float high) const {
    if (!style_.repeats_down) return {0, 0};
    return TileRange::meeting(seen.low.v, seen.high.v, low, high, pattern_.art.size.height);
  }

  /// Bounds what the surface shows of the plane, out to a depth.
  TexelBox texels_nearer_than(float farthest) const {
    TexelBox seen;
    for (size_t i = 0; i < corners_.size(); ++i) {
      const ScreenPoint a = corners_[i];
      const ScreenPoint b = corners_[(i + 1) % corners_.size()];
      const float nearness = lookup_.nearness.at(a.x, a.y);
      Interval side;
      side.keep(nearness, lookup_.nearness.at(b.x, b.y) - nearness, 1 / farthest, INFINITY);
      if (side.empty()) continue;
      for (const ScreenPoint end : {between(a, b, side.from), between(a, b, side.to)}) {
        seen.include(lookup_.at(end.x, end.y));
      }
    }
    return seen.within(shown_.texels);
  }

  /// Narrows `part` to where the line lies within the surface mask's box.
  void keep_on_screen(Interval& part, Projected start, Projected step) const {
    const auto keep_beyond = [&](float Projected::*axis, float border, float low, float high) {
      part.keep(start.*axis - border * start.depth, step.*axis - border * step.depth, low, high);
    };
    keep_beyond(&Projected::x, corners_[0].x, 0, INFINITY);
    keep_beyond(&Projected::y, corners_[0].y, 0, INFINITY);
    keep_beyond(&Projected::x, corners_[2].x, -INFINITY, 0);
    keep_beyond(&Projected::y, corners_[2].y, -INFINITY, 0);
  }

  LineStyle rule_style(const art::Stroke& stroke, float depth, float merit) const {
    const StrokeStyle& style = style_.strokes;
    const float area = lookup_.area * detail_ * detail_ / (depth * depth * depth);
    const float gain = stroke.accent ? style.accent.gain * style.surface->accent(depth, area, merit)
                                     : style.ordinary.gain * style.surface->ordinary(depth, area);
    return {style.kind, stroke.accent ? stroke.color : style.color.value_or(stroke.color),
            style.owner, stroke.brightness * gain, least(merit, rank::kBestDecoration)};
  }

  /// Along an endless line the rank falls as 1 / depth, so the line ends where it has faded out.
  void draw_rule(const MeasuredStroke& measured, Projected start, Projected step, Interval part) {
    const float x = step.x * start.depth - start.x * step.depth;
    const float y = step.y * start.depth - start.y * step.depth;
    const float merit_at_unit_depth =
        detail_ * measured.gap * lookup_.area / (std::sqrt(x * x + y * y) + 1e-6F);
    part.keep(start.depth, step.depth, shown_.nearest / 2, merit_at_unit_depth / rank::kFaintest);
    if (part.empty()) return;
    keep_on_screen(part, start, step);
    if (part.empty()) return;

    Projected near = start + step * part.from;
    Projected far = start + step * part.to;
    if (near.depth > far.depth) std::swap(near, far);
    const auto draw_to = [&](Projected end) {
      const float depth =
          2 * near.depth * end.depth / (near.depth + end.depth);  // midway on screen
      clipper_.line(near.on_screen(), end.on_screen(),
                    rule_style(*measured.stroke, depth, merit_at_unit_depth / depth));
      near = end;
    };

    // A vector has one colour, so a long one gives its fading tail to a second.
    const float shortest_piece = 24 / detail_;
    const float fade_depth = merit_at_unit_depth / rank::kFull;
    if (near.depth < fade_depth && fade_depth < far.depth) {
      const Projected joint =
          near + (far - near) * ((fade_depth - near.depth) / (far.depth - near.depth));
      if (steps_between(near.on_screen(), joint.on_screen()) > shortest_piece &&
          steps_between(joint.on_screen(), far.on_screen()) > shortest_piece) {
        draw_to(joint);
      }
    }
    draw_to(far);
  }

  LineClipper& clipper_;
  float detail_;
  const Pattern& pattern_;
  const TexelPlane& plane_;
  const TexelLookup& lookup_;
  const SurfaceStyle& style_;
  PlanePart shown_;
  std::array<ScreenPoint, 4> corners_;  // of the surface mask's box, clockwise from the top left
};

}  // namespace

void draw_tiles(const DrawContext& context, const Pattern& pattern, const TexelPlane& plane,
                const TexelLookup& lookup, const SurfaceStyle& style) {
  if (context.clipper.surface.bounds().empty() || lookup.area == 0) return;
  Tiler tiler(context, pattern, plane, lookup, style);
  tiler.draw_endless();
  tiler.draw_strokes();
}

}  // namespace vecdoom::vectorize
