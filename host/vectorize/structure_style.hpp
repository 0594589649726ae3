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
  // Structure is dimmed less than decoration, so that a dark room keeps its shape.
  const float light = std::sqrt(sector_brightness(context.visibility.camera, wall.front.light));
  const float depth = context.perspective.focal_y() / scale;
  if (wall.usable || wall.lock != Lock::none) {
    return {.kind = VectorKind::structure,
            .color = key_color(wall.lock).value_or(color_of(Hue::teal)),
            .owner = face.owner,
            .brightness = wall.lock != Lock::none ? 1 : std::lerp(0.5F, 1.0F, light),
            .rank = rank::in_tier(rank::kStructure, 1.5F * length * context.detail)};
  }
  return {.kind = VectorKind::structure,
          .color = beside != nullptr ? paler(beside->art.color, 0.22F) : color_of(Hue::steel),
          .owner = face.owner,
          .brightness = peak::kStructure * strength * light * haze(depth * 0.75F),
          .rank = rank::in_tier(rank::kStructure, length * strength * context.detail)};
}

}  // namespace vecdoom::vectorize
