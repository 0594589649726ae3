#include "assets/art/tracer/figure.hpp"

#include "assets/art/tracer/caption.hpp"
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

/// Adds a bright line along a path, in pieces that each have the colour of the picture there.
void add_contour(Accents& marks, const Path& path, const Raster& raster) {
  for (size_t i = 1; i < path.size(); ++i) {
    const Path piece{path[i - 1], path[i]};
    const Rgb color = line_color(color_along(raster, piece));
    Stroke* const last = i > 1 ? &marks.strokes.back() : nullptr;
    if (last != nullptr && color_distance(last->color, color) < 70) {
      last->points.push_back(path[i]);
    } else {
      marks.strokes.push_back({.points = piece, .color = color, .weight = 4});
    }
  }
}

/// A logo is read by the shapes of its letters, however dark their faces are shaded. Their black
/// rims would join them.
void add_silhouette(Accents& marks, const Raster& raster) {
  constexpr int kBlack = 24;
  const Mask faces = tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    return raster.opaque[cell] && peak_of(raster.colors[cell]) > kBlack;
  });
  for (const Path& border : inset_borders(faces, 0.55F)) {
    if (length(border) > 8) add_contour(marks, border, raster);
  }
}

/// Headings, and the small lettering that is no part of them.
Accents find_words(const Raster& raster) {
  Accents words = find_headings(raster);
  const Accents small = find_lettering(raster);
  const auto is_clear = [&](const Stroke& line) { return !words.area[cell_of(line.points[0])]; };
  std::ranges::copy_if(small.strokes, std::back_inserter(words.strokes), is_clear);
  words.area = united(std::move(words.area), small.area);
  return words;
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
  const bool is_cut_out = std::ranges::count(raster.opaque.values, 0) > raster.grid.size.area() / 8;
  Accents marks = is_cut_out ? Accents{{}, Mask(raster.grid)} : find_words(raster);
  if (is_cut_out) add_silhouette(marks, raster);
  return engraved_around(std::move(marks), raster,
                         {.spacing = 1.6F,
                          .smoothing = 1.1F,
                          .tone = {.local_contrast = 0.2F, .background = 0.42F},
                          .darkest = 0.22F,
                          .cost_of_segment = 0.3F,
                          .most_segments = 9000,
                          .brightest = is_cut_out ? 0.8F : 1,
                          .weight = 4});
}

}  // namespace vecdoom::art
