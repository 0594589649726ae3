#include "assets/art/tracer/figure.hpp"

#include "assets/art/tracer/accents.hpp"
#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/geometry/outline.hpp"

namespace vecdoom::art {
namespace {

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

/// Twice as many texels each way, so that lines two texels apart can be told from each other.
ScalarMap doubled(const ScalarMap& field, float gain) {
  const Size size = field.grid.size;
  return tabulate<float>({{2 * size.width, 2 * size.height}}, [&](Cell cell) {
    return gain * interpolate(field, cell.centre() * 0.5F);
  });
}

std::vector<Candidate> find_inner_lines(const Raster& raster, const LineArt& line_art,
                                        const Mask& reserved, int segments) {
  constexpr float kColorGain = 1.5F;
  const float area = std::ranges::count(raster.opaque.values, 1);
  LineResponse response({doubled(raster.tones[0], 1), doubled(raster.tones[1], kColorGain),
                         doubled(raster.tones[2], kColorGain)},
                        area > 2500 ? 2.1F : 1.6F);
  const Mask rim = tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    return std::ranges::any_of(kNeighbours,
                               [&](Cell offset) { return !is_set(raster.opaque, cell + offset); });
  });
  response.level_out(10);
  for_each_cell(response.strength.grid, [&](Cell cell) {
    if (!raster.opaque[{cell.x / 2, cell.y / 2}]) response.strength[cell] = 0;
  });
  const Pruning limits{.weakest = 8.5F,
                       .most_length = 2 * std::min(area / 2.6F, segments * 8.0F),
                       .loose_length = 1.5F};

  std::vector<Candidate> curves;
  for (Path& curve : find_curves(response, limits)) {
    const float contrast = response.strength_along(curve);
    for (TexelPoint& point : curve) point = point * 0.5F;
    curves.push_back({std::move(curve), contrast});
  }
  sort_by_rank(curves);
  CandidateSet placed(raster.grid, 0.9F);
  placed.keep_clear(rim);
  placed.keep_clear(reserved);
  for (const Outline& outline : line_art.outlines)
    placed.keep_clear(path_of(outline), area < 600 ? 1.0F : 2.0F);
  for (const Candidate& curve : curves) {
    for (const Path& part : placed.free_parts(curve.points, 3))
      placed.add({straighten(part, area > 2500 ? 0.8F : 0.6F), curve.strength});
  }
  std::vector<Candidate> candidates = std::move(placed).joined(1.2F, 4);
  sort_by_rank(candidates);
  limit_segments(candidates, segments);
  return candidates;
}

}  // namespace

LineArt trace_figure(const Raster& raster, int segments) {
  // On a pickup, a patch of colour is a label. On a monster it would come and go with each frame.
  constexpr int kLargestPickup = 32;
  const Accents accents =
      raster.grid.size.height <= kLargestPickup ? find_lamps(raster) : find_glints(raster);
  LineArt line_art{.size = raster.grid.size,
                   .hue = hue_for(overall_color(raster), Hue::white),
                   .strokes = accents.strokes,
                   .outlines = find_outlines(raster)};
  add_strokes(line_art, find_inner_lines(raster, line_art, accents.area, segments), raster,
              Hue::white);
  return line_art;
}

}  // namespace vecdoom::art
