#include "assets/art/tracer/figure.hpp"

#include "assets/art/tracer/engraving/engrave.hpp"
#include "assets/art/tracer/engraving/lettering.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/geometry/outline.hpp"

namespace vecdoom::art {
namespace {

/// The marks, and an engraving of the opaque texels that they leave.
LineArt engraved_around(Accents marks, const Raster& raster, const EngravingStyle& style) {
  const Mask rest = tabulate<uint8_t>(
      raster.grid, [&](Cell cell) { return raster.opaque[cell] && !marks.area[cell]; });
  LineArt line_art{.size = raster.grid.size,
                   .color = line_color(overall_color(raster)),
                   .strokes = std::move(marks.strokes)};
  std::ranges::move(engrave(raster, rest, style), std::back_inserter(line_art.strokes));
  return line_art;
}

}  // namespace

std::vector<Outline> find_outlines(const Raster& raster) {
  std::vector<Path> borders = find_borders(raster.opaque);
  std::ranges::stable_sort(borders, std::greater{}, &Path::size);
  std::vector<Outline> outlines;
  for (const Path& border : borders) {
    // Specks and pinholes go, unless the sprite is nothing else.
    if (length(border) < std::min(13.0F, length(borders.front()) / 3)) break;
    const Path loop = simplify(start_at_corner(smooth(border)), 0.4F);
    if (loop.size() > 2) outlines.push_back(outline_of(loop));
  }
  return outlines;
}

LineArt trace_sprite(const Raster& raster) {
  const float area = std::ranges::count(raster.opaque.values, 1);
  // On a monster, ribs that passed for a word, or strokes that snapped level, would come and go
  // with each frame.
  constexpr int kLargestPickup = 32;
  const bool is_pickup = raster.grid.size.height <= kLargestPickup;
  // A large sprite is drawn more broadly, so that its segments grow only as its side does.
  const float breadth = std::pow(std::max(area / 1200, 0.3F), 0.26F);
  const int segments = static_cast<int>(8 * std::sqrt(area + 100));
  LineArt line_art =
      engraved_around(is_pickup ? find_lettering(raster) : find_glints(raster), raster,
                      {.spacing = 1.15F * breadth,
                       .smoothing = 0.95F * breadth,
                       .may_snap = is_pickup,
                       .tone = {.local_contrast = 0.3F, .most_lift = 2.2F},
                       .darkest = 0.28F,
                       .cost_of_segment = 0.22F * breadth,
                       .most_segments = 2 * segments,
                       .weight = 3.1F});
  // The second half is for a sprite at arm's length.
  int drawn = 0;
  for (Stroke& stroke : line_art.strokes) {
    if (stroke.shading) drawn += segment_count(stroke.points);
    if (drawn > segments) stroke.weight = 1.3F;
  }
  line_art.outlines = find_outlines(raster);
  return line_art;
}

LineArt trace_picture(const Raster& raster) {
  return engraved_around(find_lettering(raster), raster,
                         {.spacing = 1.6F,
                          .smoothing = 1.1F,
                          .tone = {.local_contrast = 0.2F, .background = 0.55F},
                          .darkest = 0.22F,
                          .cost_of_segment = 0.3F,
                          .most_segments = 9000,
                          .weight = 4});
}

}  // namespace vecdoom::art
