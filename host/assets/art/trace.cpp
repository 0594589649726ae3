#include "assets/art/trace.hpp"

#include <utility>

#include "assets/art/figure.hpp"
#include "assets/art/hatching.hpp"
#include "assets/art/ink.hpp"
#include "assets/art/outline.hpp"
#include "assets/art/settle.hpp"
#include "assets/art/tile.hpp"

namespace vecdoom::art {
namespace {

/// Brings a drawing to the image's own size, and settles it.
LineArt finished(LineArt drawing, Use use, const Raster& raster, Size size) {
  const Size traced = std::exchange(drawing.size, size);
  const auto enlarge = [&](TexelPoint& point) {
    point = {point.u * size.width / traced.width, point.v * size.height / traced.height};
  };
  if (traced != size) {
    for (Stroke& stroke : drawing.strokes) std::ranges::for_each(stroke.points, enlarge);
    for (Outline& outline : drawing.outlines) {
      for (OutlinePoint& point : outline) enlarge(point.at);
    }
    const Shape small = std::exchange(drawing.shape, {});
    for (int x = 0; x < size.width && !small.empty(); ++x) {
      for (OpaqueRun& run : drawing.shape.emplace_back(small[x * traced.width / size.width])) {
        run = {static_cast<int16_t>(run.top * size.height / traced.height),
               static_cast<int16_t>(run.bottom * size.height / traced.height)};
      }
    }
  }
  settle(drawing, use);
  if (use != Use::sprite) return drawing;
  color_outlines(drawing, raster);
  std::vector<Path> loops(drawing.outlines.size());
  std::ranges::transform(drawing.outlines, loops.begin(), path_of);
  drawing.shape = shape_of(loops, size);
  return drawing;
}

LineArt trace_sprite(const Raster& raster) {
  const int area = std::ranges::count(raster.opaque.values, 1);
  LineArt drawing = trace_figure(raster, std::clamp(area / 24, 12, 120));
  add_shading(drawing.strokes, raster, raster.opaque,
              {.cost_of_cut = 0.8F, .darkest = 0.17F, .brightest = 0.9F, .weight = 2.4F});
  return drawing;
}

/// A sky is shading alone: with contours it would pass for a wall.
LineArt trace_sky(const Raster& raster) {
  LineArt drawing{.size = raster.grid.size, .hue = hue_for(overall_color(raster), Hue::steel)};
  add_shading(drawing.strokes, raster, raster.opaque,
              {.spacing = 2,
               .contrast = 0.8F,
               .cost_of_cut = 0.25F,
               .darkest = 0.15F,
               .weight = 3,
               .grey = Hue::steel});
  return drawing;
}

LineArt trace_raster(Use use, const Raster& raster) {
  switch (use) {
    case Use::grate:
      return trace_grate(raster);
    case Use::sky:
      return trace_sky(raster);
    case Use::sprite:
      return trace_sprite(raster);
    default:
      return trace_tile(use, raster, find_lamps(raster));
  }
}

}  // namespace

LineArt trace(Use use, const wad::Image& image, const Palette& palette) {
  if (image.pixels.empty()) return {image.size};
  const Raster raster = raster_for(use, image, palette);
  return finished(trace_raster(use, raster), use, raster, image.size);
}

LineArt trace_switch(const wad::Image& image, const wad::Image& other, const Palette& palette) {
  if (image.pixels.empty() || other.size != image.size) return trace(Use::wall, image, palette);
  const Raster raster = raster_for(Use::wall, image, palette);
  const Accents accents = find_switch_lights(raster, raster_for(Use::wall, other, palette));
  return finished(trace_tile(Use::wall, raster, accents), Use::wall, raster, image.size);
}

LineArt trace_picture(const wad::Image& image, const Palette& palette, int segments) {
  if (image.pixels.empty()) return {image.size};
  const Raster raster = raster_for(Use::sprite, image, palette);
  LineArt drawing = finished(trace_figure(raster, segments), Use::sprite, raster, image.size);
  std::vector<Stroke> strokes = strokes_of(std::exchange(drawing.outlines, {}));
  strokes.insert(strokes.end(), drawing.strokes.begin(), drawing.strokes.end());
  limit_segments(strokes, segments);
  drawing.strokes = std::move(strokes);
  measure_strokes(drawing.strokes, {image.size});
  return drawing;
}

}  // namespace vecdoom::art
