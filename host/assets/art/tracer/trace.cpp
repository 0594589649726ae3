#include "assets/art/tracer/trace.hpp"

#include <utility>

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/figure.hpp"
#include "assets/art/tracer/finalize.hpp"
#include "assets/art/tracer/geometry/outline.hpp"
#include "assets/art/tracer/hatching.hpp"
#include "assets/art/tracer/sky/sky.hpp"
#include "assets/art/tracer/tile/tile.hpp"

namespace vecdoom::art {
namespace {

/// Brings a drawing to the image's own size, and finalizes it.
LineArt finished(LineArt line_art, Use use, const Raster& raster, Size size) {
  const Size traced = std::exchange(line_art.size, size);
  const auto enlarge = [&](TexelPoint& point) {
    point = {point.u * size.width / traced.width, point.v * size.height / traced.height};
  };
  if (traced != size) {
    for (Stroke& stroke : line_art.strokes) std::ranges::for_each(stroke.points, enlarge);
    for (Outline& outline : line_art.outlines) {
      for (OutlinePoint& point : outline) enlarge(point.at);
    }
    const OpaqueColumns small = std::exchange(line_art.shape, {});
    for (int x = 0; x < size.width && !small.empty(); ++x) {
      for (OpaqueRun& run : line_art.shape.emplace_back(small[x * traced.width / size.width])) {
        run = {static_cast<int16_t>(run.top * size.height / traced.height),
               static_cast<int16_t>(run.bottom * size.height / traced.height)};
      }
    }
  }
  line_art.lightness = mean_brightness(raster);
  finalize(line_art, use);
  if (use != Use::sprite) return line_art;
  color_outlines(line_art, raster);
  std::vector<Path> loops(line_art.outlines.size());
  std::ranges::transform(line_art.outlines, loops.begin(), path_of);
  line_art.shape = shape_of(loops, size);
  return line_art;
}

LineArt trace_raster(Use use, const Raster& raster) {
  switch (use) {
    case Use::grate:
      return trace_grate(raster);
    case Use::sky:
      return trace_sky(raster);
    case Use::sprite:
      return trace_sprite(raster);
    case Use::picture:
      return trace_picture(raster);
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

LineArt trace_draft(Use use, const wad::Image& image, const Palette& palette) {
  if (image.pixels.empty()) return {image.size};
  const Raster raster = raster_for(use, image, palette);
  const bool is_surface = use != Use::sprite && use != Use::picture;
  const Rgb grey = is_surface ? kSteel : kWhite;
  LineArt draft{.size = raster.grid.size, .color = line_color(overall_color(raster), grey)};
  if (use == Use::sprite) draft.outlines = find_outlines(raster);
  add_shading(draft.strokes, raster, raster.opaque,
              {.spacing = is_surface ? 16 : 3, .cost_of_cut = 0.8F, .weight = 2, .grey = grey});
  return finished(std::move(draft), use, raster, image.size);
}

LineArt trace_switch(const wad::Image& image, const wad::Image& other, const Palette& palette) {
  if (image.pixels.empty() || other.size != image.size) return trace(Use::wall, image, palette);
  const Raster raster = raster_for(Use::wall, image, palette);
  const Accents accents = find_switch_lights(raster, raster_for(Use::wall, other, palette));
  return finished(trace_tile(Use::wall, raster, accents), Use::wall, raster, image.size);
}

}  // namespace vecdoom::art
