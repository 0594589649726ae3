#pragma once

#include "vectorize/draw_context.hpp"
#include "vectorize/faces.hpp"
#include "vectorize/shading.hpp"

namespace vecdoom::vectorize {

/// Edges are a step paler than the art between them, which sets them off as brightness alone
/// cannot.
inline Hue paler(Hue hue) {
  switch (hue) {
    case Hue::orange:
    case Hue::brown:
      return Hue::tan;
    case Hue::tan:
      return Hue::cream;
    default:
      return hue;
  }
}

/// A structure line takes its key's colour on a locked door, or else that of the art beside it.
inline LineStyle structure_style(const DrawContext& context, const Face& face,
                                 const Pattern* beside, float scale, float strength, float length) {
  const Wall& wall = face.left();
  // Structure is dimmed less than decoration, so that a dark room keeps its shape.
  const float light = std::sqrt(sector_brightness(context.visibility.camera, wall.front.light));
  const float depth = context.perspective.focal_y() / scale;
  const std::optional<Hue> key = hue_of(wall.lock);
  return {.kind = VectorKind::structure,
          .color = color_of(key.value_or(beside != nullptr ? paler(beside->art.hue) : Hue::steel)),
          .owner = face.owner,
          .brightness = key ? 1 : peak::kStructure * strength * light * haze(depth * 0.75F),
          .rank = rank::in_tier(rank::kStructure, length * strength * context.detail)};
}

}  // namespace vecdoom::vectorize
