#include "art/trace.hpp"

#include <utility>

#include "art/figure.hpp"
#include "art/ink.hpp"
#include "art/outline.hpp"
#include "art/sky.hpp"
#include "art/survey.hpp"
#include "art/tile.hpp"

namespace vecdoom::art {
namespace {

/// Larger images are traced from a smaller copy, which bounds time, memory and strokes.
constexpr int kLargestArea = 1024 * 128;

wad::Image resized(const wad::Image& image, Size size) {
  wad::Image result(size);
  for_each_cell({size}, [&](Cell cell) {
    result.at(cell.x, cell.y) =
        image.at(cell.x * image.size.width / size.width, cell.y * image.size.height / size.height);
  });
  return result;
}

Raster raster_for(Use use, const wad::Image& image, const Palette& palette) {
  Size size = image.size;
  while (size.area() > kLargestArea) size = {(size.width + 1) / 2, (size.height + 1) / 2};
  return {resized(image, size), palette, grid_for(use, size)};
}

/// Brings a drawing to the image's own size, and measures its strokes.
Drawing finished(Drawing drawing, Use use, Size size) {
  const Size traced = std::exchange(drawing.size, size);
  const auto enlarge = [&](TexelPoint& point) {
    point = {point.u * size.width / traced.width, point.v * size.height / traced.height};
  };
  if (traced != size) {
    for (Stroke& stroke : drawing.strokes) std::ranges::for_each(stroke.points, enlarge);
    for (Outline& outline : drawing.outlines) {
      for (OutlinePoint& point : outline) {
        enlarge(point.at);
        point.significance *= static_cast<float>(size.width) / traced.width;
      }
    }
    const Shape small = std::exchange(drawing.shape, {});
    for (int x = 0; x < size.width && !small.empty(); ++x) {
      for (OpaqueRun& run : drawing.shape.emplace_back(small[x * traced.width / size.width])) {
        run = {static_cast<int16_t>(run.top * size.height / traced.height),
               static_cast<int16_t>(run.bottom * size.height / traced.height)};
      }
    }
  }
  fold_into_tile(drawing.strokes, grid_for(use, size));
  measure_strokes(drawing.strokes, grid_for(use, size));
  return drawing;
}

Drawing trace_raster(Use use, const Raster& raster) {
  switch (use) {
    case Use::grate:
      return trace_grate(raster);
    case Use::sky:
      return Survey(raster, 1e9F).character == Character::ruled
                 ? trace_tile(use, raster, find_lamps(raster))
                 : trace_sky(raster);
    case Use::sprite:
      return trace_figure(
          raster, std::clamp<int>(std::ranges::count(raster.opaque.values, 1) / 14, 16, 220));
    default:
      return trace_tile(use, raster, find_lamps(raster));
  }
}

}  // namespace

Drawing trace(Use use, const wad::Image& image, const Palette& palette) {
  if (image.pixels.empty()) return {image.size};
  return finished(trace_raster(use, raster_for(use, image, palette)), use, image.size);
}

Drawing trace_switch(const wad::Image& image, const wad::Image& other, const Palette& palette) {
  if (image.pixels.empty() || other.size != image.size) return trace(Use::wall, image, palette);
  const Raster raster = raster_for(Use::wall, image, palette);
  Accents accents = find_switch_lights(raster, raster_for(Use::wall, other, palette));

  // What glows in both states is drawn plainly, so that the difference is all that shines.
  const Accents lamps = find_lamps(raster);
  for (Stroke stroke : lamps.strokes) {
    if (accents.area[cell_of(bounds_of(stroke.points).centre())]) continue;
    stroke.accent = false;
    stroke.brightness = 0.7F;
    accents.strokes.push_back(std::move(stroke));
  }
  for_each_cell(raster.grid, [&](Cell cell) { accents.area[cell] |= lamps.area[cell]; });
  return finished(trace_tile(Use::wall, raster, accents), Use::wall, image.size);
}

Drawing trace_picture(const wad::Image& image, const Palette& palette, int segments) {
  if (image.pixels.empty()) return {image.size};
  Drawing drawing = finished(trace_figure(raster_for(Use::sprite, image, palette), segments),
                             Use::sprite, image.size);
  std::vector<Stroke> strokes = strokes_of(std::exchange(drawing.outlines, {}));
  strokes.insert(strokes.end(), drawing.strokes.begin(), drawing.strokes.end());
  limit_segments(strokes, segments);
  drawing.strokes = std::move(strokes);
  measure_strokes(drawing.strokes, {image.size});
  return drawing;
}

}  // namespace vecdoom::art
