#pragma once

#include "vectorize/draw_context.hpp"
#include "vectorize/faces.hpp"
#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {

/// A structure line frames a locked door in its key's colour, and what else can be used in teal.
/// Other edges are a little paler than the art beside them, which sets them off.
inline LineStyle structure_style(const DrawContext& context, const Face& face,
                                 const Pattern* beside, float scale, float strength, float length) {
  const Wall& wall = face.left();
  const float depth = context.perspective.focal_y() / scale;
  const float light = SectorLight(context.visibility.camera, wall.front.light).at(depth);
  if (wall.usable || wall.lock != Lock::none) {
    return {.kind = VectorKind::structure,
            .color = key_color(wall.lock).value_or(color_of(Hue::teal)),
            .owner = face.owner,
            .brightness = wall.lock != Lock::none ? 1 : std::lerp(0.6F, 1.0F, light),
            .rank = rank::in_tier(rank::kStructure, 1.5F * length * context.detail)};
  }
  // An edge follows the light of the surface beside it, but a dark room must keep its shape.
  constexpr float kDarkestEdge = 0.25F;
  const float lightness = beside != nullptr ? beside->art.lightness : 0.3F;
  const float lit = least(1.8F * light * lightness, 1);
  // Short edges come in crowds, as round a pillar or up far stairs.
  const float clear = least(0.25F + length * context.detail / 130, 1);
  return {.kind = VectorKind::structure,
          .color = beside != nullptr ? paler(beside->art.color, 0.22F) : color_of(Hue::steel),
          .owner = face.owner,
          .brightness = strength * std::lerp(kDarkestEdge, 1.0F, lit) * haze(depth, 0.3F) * clear,
          .rank = rank::in_tier(rank::kStructure, length * strength * context.detail)};
}

}  // namespace vecdoom::vectorize
