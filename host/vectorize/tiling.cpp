#include "vectorize/tiling.hpp"

#include "base/vectorized.hpp"
#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {
namespace {

using art::TexelPoint;

/// Tile numbers from `first` to `last`.
struct TileRange {
  int first = 0;
  int last = -1;

  /// The tiles whose content, from `low` to `high` within a tile, meets `from` to `to`.
  static TileRange meeting(float from, float to, float low, float high, int period) {
    constexpr float kMostTiles = 1024;  // far more than can be told apart on a screen
    const float first = std::clamp(std::ceil((from - high) / period), -1e6F, 1e6F);
    const float last = std::clamp(std::floor((to - low) / period), first - 1, first + kMostTiles);
    return {static_cast<int>(first), static_cast<int>(last)};
  }
};

class Tiler {
 public:
  Tiler(const DrawContext& context, const Pattern& pattern, const TexelPlane& plane,
        const TexelLookup& lookup, const SurfaceStyle& style)
      : clipper_(context.clipper),
        batch_(context.batch),
        detail_(context.detail),
        pattern_(pattern),
        plane_(plane),
        lookup_(lookup),
        style_(style) {
    const Box box = clipper_.surface.bounds().grown(1);
    corners_ = {center_of({box.left, box.top}), center_of({box.right, box.top}),
                center_of({box.right, box.bottom}), center_of({box.left, box.bottom})};
    float nearness = 1e-6F;
    for (const ScreenPoint at : corners_)
      nearness = std::max(nearness, lookup.nearness.at(at.x, at.y));
    nearest_ = 1 / nearness;
  }

  void draw_strokes() {
    if (pattern_.strokes.empty()) return;
    least_reach_ = faintest() * faintest() / lookup_.area;
    least_side_ = faintest() / greatest_speed();
    const float reach = pattern_.greatest_reach() / least_reach_;
    if (reach < nearest_ * nearest_ * nearest_) return;
    farthest_ = std::min(std::cbrt(reach), pattern_.greatest_side / least_side_);
    if (farthest_ < nearest_) return;
    const TexelBox seen = texels_nearer_than(farthest_);
    const TexelBox& content = pattern_.bounds;
    const Size tile = pattern_.art.size;
    const auto across =
        TileRange::meeting(seen.low.u, seen.high.u, content.low.u, content.high.u, tile.width);
    const auto down = rows_of_tiles(seen, content.low.v, content.high.v);
    for (int row = down.first; row <= down.last; ++row) {
      for (int column = across.first; column <= across.last; ++column) {
        const TexelPoint corner{static_cast<float>(column) * tile.width,
                                static_cast<float>(row) * tile.height};
        draw_tile({plane_.at(corner), plane_.per_u, plane_.per_v},
                  {{seen.low.u - corner.u, seen.low.v - corner.v},
                   {seen.high.u - corner.u, seen.high.v - corner.v}});
      }
    }
    draw_batch();
  }

  void draw_endless() {
    if (pattern_.endless.empty()) return;
    const float largest_scale =
        std::max(speed_on_screen(plane_.per_u), speed_on_screen(plane_.per_v));
    const float farthest = pattern_.widest_endless_gap * largest_scale * detail_ / rank::kFaintest;
    if (farthest < nearest_) return;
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

  /// Bounds what the surface mask's box shows of the plane, out to a depth.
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
    return seen;
  }

  LineStyle style_for(StrokeColor color, float haze, float merit) const {
    const float light = color.accent ? peak::kAccent : style_.brightness * haze;
    return {style_.kind, color.accent ? color.color : style_.color.value_or(color.color),
            style_.owner, color.brightness * light, std::min(merit, rank::kBestDecoration)};
  }

  /// `seen` is what the surface may show of the tile.
  void draw_tile(const TexelPlane& tile, const TexelBox& seen) {
    const auto [low, high] = pattern_.bounds;
    const std::array corners = {tile.at(low), tile.at({high.u, low.v}), tile.at({low.u, high.v}),
                                tile.at(high)};
    const float near = std::min(std::min(corners[0].depth, corners[1].depth),
                                std::min(corners[2].depth, corners[3].depth));
    if (near > farthest_) return;

    // A tile that reaches behind the camera has no box on the screen.
    if (near > nearest_ / 4) {
      const auto box_of = [&](size_t a, size_t b) {
        const auto [from, to] = nearest_pixels(corners[a].on_screen(), corners[b].on_screen());
        return Box::around(from, to);
      };
      if (clipper_.surface.overlap(box_of(0, 1).including(box_of(2, 3)).grown(1)) ==
          Overlap::none) {
        return;
      }
    }

    const StrokeDemands demands{seen,
                                least_reach_,
                                least_side_,
                                std::max(near, nearest_),
                                {tile.per_u.depth, tile.per_v.depth, tile.origin.depth}};
    pattern_.for_each_pack(demands, [&](const SegmentPack& pack) {
      if (batch_.full()) draw_batch();
      batch_.add(pack, tile.origin);
    });
  }

  VECDOOM_VECTORIZED void draw_batch() {
    batch_.draw(
        clipper_,
        SurfaceView::within(clipper_.surface.bounds(), plane_, lookup_.area, detail_, nearest_),
        [&](auto... piece) { return style_for(piece...); });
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

  /// Along an endless line the rank falls as 1 / depth, so the line ends where it has faded out.
  void draw_rule(const MeasuredStroke& measured, Projected start, Projected step, Interval part) {
    const float x = step.x * start.depth - start.x * step.depth;
    const float y = step.y * start.depth - start.y * step.depth;
    const float merit_at_unit_depth =
        detail_ * measured.gap * lookup_.area / (std::sqrt(x * x + y * y) + 1e-6F);
    part.keep(start.depth, step.depth, nearest_ / 2, merit_at_unit_depth / rank::kFaintest);
    if (part.empty()) return;
    keep_on_screen(part, start, step);
    if (part.empty()) return;

    Projected near = start + step * part.from;
    Projected far = start + step * part.to;
    if (near.depth > far.depth) std::swap(near, far);
    const auto draw_to = [&](Projected end) {
      const float depth =
          2 * near.depth * end.depth / (near.depth + end.depth);  // midway on screen
      clipper_.line(
          near.on_screen(), end.on_screen(),
          style_for(StrokeColor::of(*measured.stroke), haze(depth), merit_at_unit_depth / depth));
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
  PackBatch& batch_;
  float detail_;
  const Pattern& pattern_;
  const TexelPlane& plane_;
  const TexelLookup& lookup_;
  const SurfaceStyle& style_;
  std::array<ScreenPoint, 4> corners_;  // of the surface mask's box, clockwise from the top left
  float nearest_;                       // the least depth within that box
  float farthest_ = 0;                  // the greatest at which a stroke may show
  float least_reach_ = 0;               // as in StrokeDemands
  float least_side_ = 0;
};

}  // namespace

VECDOOM_VECTORIZED void draw_tiles(const DrawContext& context, const Pattern& pattern,
                                   const TexelPlane& plane, const TexelLookup& lookup,
                                   const SurfaceStyle& style) {
  if (context.clipper.surface.bounds().empty() || lookup.area == 0) return;
  Tiler tiler(context, pattern, plane, lookup, style);
  tiler.draw_endless();
  tiler.draw_strokes();
  context.clipper.flush();
}

}  // namespace vecdoom::vectorize
