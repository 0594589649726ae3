#include <ranges>
#include <tuple>

#include "vectorize/structure.hpp"
#include "vectorize/structure_style.hpp"

namespace vecdoom::vectorize {
namespace {

/// How strongly the joint of two walls that share a vertex is drawn: not at all within one flat
/// surface, and lightly round a curve.
float joint_strength(const Wall& left, const Wall& right, bool same_texture) {
  const auto direction = [](const Wall& wall) {
    return std::array{wall.end.x.to_double() - wall.start.x.to_double(),
                      wall.end.y.to_double() - wall.start.y.to_double()};
  };
  const auto [a, b] = std::pair(direction(left), direction(right));
  const double along = a[0] * b[0] + a[1] * b[1];
  const double bend = along > 0 ? std::abs(a[0] * b[1] - a[1] * b[0]) / along : 1;  // a tangent
  if (left.lock != right.lock || left.usable != right.usable || bend >= 1) return 1;
  if (same_texture && bend < 0.03) return 0;
  return std::max(static_cast<float>(0.4 + 0.6 * bend), same_texture ? 0 : 0.7F);
}

/// The height of the wall's edge that passes through `row`, with its fraction, if there is one.
float edge_near(int row, const Wall& wall, float scale, const Perspective& perspective) {
  const SectorState& beyond = wall.back.value_or(wall.front);
  auto nearest = static_cast<float>(row);
  float distance = 1.5F;
  for (const Fixed height : {wall.front.floor, wall.top(), beyond.floor, beyond.ceiling}) {
    const float y = perspective.row_of(height, scale);
    if (std::abs(y - row) >= distance) continue;
    distance = std::abs(y - row);
    nearest = y;
  }
  return nearest;
}

}  // namespace

void Uprights::draw(const DrawContext& context, std::span<const Face> faces) {
  const Visibility& visibility = context.visibility;
  ends_.clear();
  for (const Face& face : faces) {
    for (Band Wall::*band : kBands) {
      if ((face.left().*band).region.empty()) continue;
      const Rows first = visibility.columns((face.left().*band).region).front();
      const Rows last = visibility.columns((face.right().*band).region).back();
      const int after = face.right().x2 + 1;
      if (!first.empty() && face.left().x1 > 0)
        ends_.push_back({face.left().x1, &face, band, true, first});
      if (!last.empty() && after < visibility.size.width)
        ends_.push_back({after, &face, band, false, last});
    }
  }

  // On each border the nearest wall draws first, and a door or a switch before any.
  std::ranges::sort(ends_, {}, [](const End& end) {
    const Wall& wall = end.face->left();
    return std::tuple(end.x, wall.lock == Lock::none, !wall.usable, end.face->owner, end.rows.top);
  });
  context.clipper.surface.admit_all();
  for (size_t first = 0, end = 1; first < ends_.size(); first = end++) {
    while (end < ends_.size() && ends_[end].x == ends_[first].x) ++end;
    draw_border(context, std::span(ends_).subspan(first, end - first));
  }
  context.clipper.flush();
}

void Uprights::draw_border(const DrawContext& context, std::span<const End> ends) {
  drawn_.clear();
  border_x_ = static_cast<float>(ends.front().x);
  for (const End& end : std::views::reverse(ends)) {
    if (const auto corner = context.perspective.vertex_in(end.vertex(), end.x))
      border_x_ = corner->x;
  }
  for (const End& end : ends) {
    for (const End& other : ends) {
      if (other.is_left == end.is_left) continue;
      const Wall& left = (end.is_left ? other : end).face->right();
      const Wall& right = (end.is_left ? end : other).face->left();
      if (left.end != right.start) continue;
      const bool same_texture =
          (end.face->left().*end.band).texture == (other.face->left().*other.band).texture;
      const float strength = joint_strength(left, right, same_texture);
      if (strength == 1) continue;
      draw_undrawn(
          context, end,
          {std::max(end.rows.top, other.rows.top), std::min(end.rows.bottom, other.rows.bottom)},
          strength);
    }
    draw_undrawn(context, end, end.rows, 1);
  }
}

void Uprights::draw_undrawn(const DrawContext& context, const End& end, Rows rows, float strength) {
  if (rows.empty()) return;
  const Wall& wall = end.is_left ? end.face->left() : end.face->right();
  const auto draw_rows = [&](int top, int bottom) {
    // The edges that meet here cover a stub of a pixel or two.
    if (bottom - top < 2 || strength == 0) return;
    const float scale = std::max((end.is_left ? wall.scale1 : wall.scale2).to_float(), 1e-4F);
    const Pattern* art = context.patterns.find(art::Use::wall, (wall.*end.band).texture);
    const LineStyle line_style =
        structure_style(context, *end.face, art, scale, strength, static_cast<float>(bottom - top));
    const std::optional<WallColumn> corner = context.perspective.vertex_in(end.vertex(), end.x);
    const auto point_at = [&](int row) {
      const float y = corner ? edge_near(row, wall, corner->scale, context.perspective) : row;
      return ScreenPoint{border_x_, std::clamp(y, 0.0F, context.visibility.size.height - 1.0F)};
    };
    context.clipper.line(point_at(top), point_at(bottom), line_style);
  };

  int top = rows.top;
  for (const Rows drawn : drawn_) {
    if (drawn.top > rows.bottom) break;
    draw_rows(top, drawn.top - 1);
    top = std::max(top, drawn.bottom + 1);
  }
  draw_rows(top, rows.bottom);
  drawn_.insert(std::ranges::upper_bound(drawn_, rows.top, {}, &Rows::top), rows);
}

}  // namespace vecdoom::vectorize
