#include "frame/drawing.hpp"

namespace vecdoom {
namespace {

LineStyle style_of_true_color(Rgb color) {
  const int peak = std::max({color.red, color.green, color.blue});
  if (peak == 0) return style_of(0);
  return {.color = lit(color, {}, 255.0F / peak),
          .brightness = (peak / 255.0F - kDimmestLevel) / (1 - kDimmestLevel)};
}

/// A pixel's width over its height.
double pixel_aspect(Viewport viewport) {
  if (viewport.pixels == PixelShape::square) return 1;
  return 4.0 / 3 * viewport.size.height / viewport.size.width;
}

}  // namespace

LineStyle style_of(uint8_t palette_index) {
  if (palette_index == 0) return {.color = {}};
  const int level = (palette_index - 1) % kLevelCount;
  return {.color = color_of(static_cast<Hue>((palette_index - 1) / kLevelCount)),
          .brightness = level / (kLevelCount - 1.0F)};
}

Drawing to_drawing(const VectorList& list) {
  const bool true_color = list.colors == Colors::rgb;
  Drawing drawing{{list.size, list.pixels}, list.tic, true_color ? Tint{} : list.tint};
  drawing.lines.reserve(list.vectors.size());
  for (const Vector& vector : list.vectors) {
    LineStyle style = true_color ? style_of_true_color(vector.rgb) : style_of(vector.color);
    style.kind = vector.kind;
    style.owner = vector.owner;
    style.rank = rank::kOutline + static_cast<float>(list.vectors.size() - drawing.lines.size());
    drawing.lines.push_back({list.from(vector), list.to(vector), style});
  }
  return drawing;
}

Drawing rescaled(Drawing drawing, Viewport viewport) {
  const Size from = drawing.viewport.size;
  const Size to = viewport.size;
  const double stretch = pixel_aspect(drawing.viewport) / pixel_aspect(viewport);
  const double scale = std::min(1.0 * to.height / from.height, to.width / (from.width * stretch));
  const auto move = [&](ScreenPoint& point) {
    const auto along = [](float position, int from_extent, int to_extent, double factor) {
      return static_cast<float>((position - (from_extent - 1) / 2.0) * factor +
                                (to_extent - 1) / 2.0);
    };
    point = {along(point.x, from.width, to.width, scale * stretch),
             along(point.y, from.height, to.height, scale)};
  };
  for (DrawnLine& line : drawing.lines) {
    move(line.from);
    move(line.to);
  }
  drawing.viewport = viewport;
  return drawing;
}

}  // namespace vecdoom
