#include "vectorize/flooding.hpp"
#include "vectorize/structure.hpp"
#include "vectorize/structure_style.hpp"

namespace vecdoom::vectorize {
namespace {

/// How strongly a border between two floors, or two ceilings, is drawn; 0 for not at all.
float border_strength(Fixed height, Fixed other_height, Name flat, Name other_flat,
                      bool same_light) {
  if (flat == kSkyFlat && other_flat == kSkyFlat) return 0;
  if (height != other_height || flat == kSkyFlat || other_flat == kSkyFlat) return 1;
  if (flat != other_flat) return 0.7F;
  return same_light ? 0 : 0.3F;
}

class EdgeDrawer {
 public:
  EdgeDrawer(const DrawContext& context, const Face& face) : context_(context), face_(face) {
    const Wall& left = face.left();
    const Wall& right = face.right();
    const Projected start = context.perspective.project(left.start, {});
    const Projected end = context.perspective.project(left.end, {});
    const float focal = context.perspective.focal_y();
    const float span = end.x * start.depth - start.x * end.depth;
    const float slope = span == 0 ? 0 : focal * (start.depth - end.depth) / span;

    // Doom knows a wall's scale only at whole columns. Carrying it on to where the wall really
    // ends, a column at most, makes the edges of neighbouring walls meet.
    const auto carried = [&](int column, Fixed scale, float change, MapPoint vertex, float depth) {
      const std::optional<WallColumn> corner = context.perspective.vertex_in(vertex, column);
      const float known = scale.to_float();
      const float farthest = known + (corner ? change : change / 2);
      return WallColumn{corner ? corner->x : static_cast<float>(column),
                        std::clamp(depth > 0 ? focal / depth : INFINITY, std::min(known, farthest),
                                   std::max(known, farthest))};
    };
    first_ = carried(left.x1, left.scale1, -slope, left.start, start.depth);
    last_ = carried(right.x2 + 1, right.scale2, slope, left.end, end.depth);
  }

  void draw(Fixed height, float strength, const Pattern* beside) {
    if (strength == 0) return;
    // Doom's rounding can bend a wall where the BSP split it. Follow it where that would show.
    constexpr float kStraightEnough = 0.9F;
    WallColumn from = first_;
    for (const Wall* wall : face_.ranges.subspan(1)) {
      const WallColumn joint{static_cast<float>(wall->x1) + 0.5F, wall->scale1.to_float()};
      const ScreenPoint a = point(from, height);
      const ScreenPoint b = point(last_, height);
      const float straight = between(a, b, (joint.x - a.x) / (b.x - a.x)).y;
      const float steepness = std::max(std::abs(b.y - a.y) / (b.x - a.x), 1.0F);
      if (std::abs(point(joint, height).y - straight) <= kStraightEnough * steepness) continue;
      draw_piece(from, joint, height, strength, beside);
      from = joint;
    }
    draw_piece(from, last_, height, strength, beside);
  }

 private:
  ScreenPoint point(WallColumn column, Fixed height) const {
    return {column.x, context_.perspective.row_of(height, column.scale)};
  }

  void draw_piece(WallColumn from, WallColumn to, Fixed height, float strength,
                  const Pattern* beside) {
    const ScreenPoint a = point(from, height);
    const ScreenPoint b = point(to, height);
    const float scale = std::max((from.scale + to.scale) / 2, 1e-4F);
    context_.clipper.line(
        a, b, structure_style(context_, face_, beside, scale, strength, steps_between(a, b)));
  }

  const DrawContext& context_;
  const Face& face_;
  WallColumn first_;
  WallColumn last_;
};

}  // namespace

void draw_edges(const DrawContext& context, const Face& face, bool may_flood) {
  const Wall& wall = face.left();
  if (wall.window.empty()) return;
  face.set_surface(context.clipper.surface, context.visibility,
                   [](const Wall& range) { return range.window; });
  if (context.clipper.surface.bounds().empty()) return;

  EdgeDrawer edges(context, face);
  const auto art_of = [&](const Band& band, Name flat) {
    return band.texture.empty() ? context.patterns.find(art::Use::flat, flat)
                                : context.patterns.find(art::Use::wall, band.texture);
  };
  const SectorState& front = wall.front;
  if (!wall.back) {
    const Pattern* art = art_of(wall.middle, front.floor_flat);
    edges.draw(front.floor, 1, art);
    edges.draw(front.ceiling, 1, art);
    return;
  }

  const SectorState& back = *wall.back;
  const auto is_same = [&](std::optional<int16_t> SectorState::*light) {
    return (front.*light).value_or(front.light) == (back.*light).value_or(back.light);
  };
  const bool shut_from_above =
      wall.is_solid() && !wall.upper.texture.empty() && back.ceiling <= front.floor;
  const bool shut_from_below =
      wall.is_solid() && !wall.lower.texture.empty() && back.floor >= front.ceiling;
  const Pattern* below = art_of(shut_from_above ? wall.upper : wall.lower, front.floor_flat);
  const Pattern* above = art_of(shut_from_below ? wall.lower : wall.upper, front.ceiling_flat);
  const float floor = border_strength(front.floor, back.floor, front.floor_flat, back.floor_flat,
                                      is_same(&SectorState::floor_light));
  const float ceiling = border_strength(front.ceiling, back.ceiling, front.ceiling_flat,
                                        back.ceiling_flat, is_same(&SectorState::ceiling_light));

  if (!wall.lower.texture.empty() && !shut_from_below) edges.draw(back.floor, 1, below);
  if (!wall.upper.texture.empty() && !shut_from_above) edges.draw(back.ceiling, 1, above);
  const bool floor_may_flood = may_flood && front.floor != back.floor;
  const bool ceiling_may_flood = may_flood && wall.top() != back.ceiling;
  if (floor_may_flood) set_unflooded_window(context, face, front.floor, front.floor_flat);
  edges.draw(front.floor, wall.is_solid() ? 1 : floor, below);
  if (floor_may_flood || ceiling_may_flood)
    set_unflooded_window(context, face, wall.top(),
                         ceiling_may_flood ? front.ceiling_flat : Name());
  edges.draw(wall.top(), shut_from_below ? 1 : ceiling, above);
}

}  // namespace vecdoom::vectorize
