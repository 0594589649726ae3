#include "assets/art/tracer/caption.hpp"

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/finalize.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/trace.hpp"

namespace vecdoom::art {
namespace {

float peak_at(const Raster& raster, Cell cell) {
  return static_cast<float>(peak_of(raster.colors[cell]));
}

/// Letters on a plate are what differs from the plate's edge.
Mask faces_on_plate(const Raster& raster) {
  std::vector<float> edge(raster.grid.size.width);
  for (int x = 0; x < std::ssize(edge); ++x) edge[x] = peak_at(raster, {x, 0});
  const float plate = quantile(std::move(edge), 0.5F);
  const ScalarMap difference = tabulate<float>(
      raster.grid, [&](Cell cell) { return std::abs(peak_at(raster, cell) - plate); });
  const float most = std::ranges::max(difference.values);
  return tabulate<uint8_t>(raster.grid, [&](Cell cell) { return difference[cell] >= most / 2; });
}

/// The `letters` without their dark rims, if they have any. Lettering is often shaded from top to
/// bottom, so each row has its own threshold, between the rim's brightness and the faces'.
Mask faces_of(const Mask& letters, const Raster& raster) {
  const int height = raster.grid.size.height;
  std::vector<std::vector<float>> rims(height);
  std::vector<std::vector<float>> insides(height);
  for_each_cell(raster.grid, [&](Cell cell) {
    if (!letters[cell]) return;
    const auto has = [&](Cell offset) { return is_set(letters, cell + offset); };
    const bool is_inside = has({-1, 0}) && has({1, 0}) && has({0, -1}) && has({0, 1});
    (is_inside ? insides : rims)[cell.y].push_back(peak_at(raster, cell));
  });
  std::vector<float> thresholds(height, INFINITY);
  float all_rims = 0;
  float all_insides = 0;
  for (int y = 0; y < height; ++y) {
    if (insides[y].empty()) continue;
    const float rim = quantile(rims[y], 0.5F);
    thresholds[y] = std::lerp(rim, quantile(insides[y], 0.6F), 0.3F);
    all_rims += rim;
    all_insides += quantile(insides[y], 0.5F);
  }
  if (all_insides <= 1.2F * all_rims) return letters;
  return tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    return letters[cell] && peak_at(raster, cell) >= thresholds[cell.y];
  });
}

/// Whether most of the strokes of the letters are one texel wide.
bool is_thin(const Mask& faces) {
  int in_blocks = 0;
  for_each_cell(faces.grid, [&](Cell cell) {
    in_blocks += faces[cell] && is_set(faces, cell + Cell{1, 0}) &&
                 is_set(faces, cell + Cell{0, 1}) && is_set(faces, cell + Cell{1, 1});
  });
  return 4 * in_blocks < std::ranges::count(faces.values, 1);
}

void add_centre_lines(std::vector<Stroke>& strokes, const Mask& faces, Rgb color) {
  for (const Path& line : find_centre_lines(faces, 1))
    strokes.push_back({simplify(line, 0.6F), color});
  for (const Component& mark : regions_of(faces)) {
    if (mark.size() > 1) continue;  // a full stop has no centre line
    const TexelPoint at = mark.front().centre();
    strokes.push_back({{at, at + TexelPoint{0, 0.4F}}, color});
  }
}

/// The outlines lie a little inside the faces, or those of neighbours would run together. A dim
/// line for each row tells the inside of a letter from the gap beside it.
void add_filled_outlines(std::vector<Stroke>& strokes, const Mask& faces, Rgb color) {
  constexpr float kInset = 0.5F;
  for (Path& border : inset_borders(faces, 0.66F)) strokes.push_back({std::move(border), color});
  for (int y = 1; y < faces.grid.size.height; ++y) {
    for (int x = 0; x < faces.grid.size.width; ++x) {
      const int start = x;
      while (is_set(faces, {x, y - 1}) && is_set(faces, {x, y})) ++x;
      if (x - start < 2) continue;
      strokes.push_back({.points = {{start + kInset, float(y)}, {x - kInset, float(y)}},
                         .color = color,
                         .brightness = 0.6F,
                         .weight = 2,
                         .shading = true});
    }
  }
}

}  // namespace

LineArt trace_caption(const wad::Image& image, const Palette& palette) {
  if (image.pixels.empty()) return {image.size};
  const Raster raster = raster_for(Use::picture, image, palette);
  if (raster.grid.size != image.size) return trace(Use::picture, image, palette);
  LineArt line_art{.size = image.size,
                   .color = line_color(overall_color(raster)),
                   .lightness = mean_brightness(raster)};
  const bool is_plate = std::ranges::count(raster.opaque.values, 0) == 0;
  const Mask faces = is_plate ? faces_on_plate(raster) : faces_of(raster.opaque, raster);
  (is_thin(faces) ? add_centre_lines : add_filled_outlines)(line_art.strokes, faces,
                                                            line_art.color);
  finalize(line_art, Use::picture);
  return line_art;
}

Accents find_headings(const Raster& raster) {
  constexpr float kLowest = 10;
  constexpr float kTallest = 32;
  constexpr int kBlack = 24;
  constexpr int kWordSpace = 6;
  const Mask vivid = tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    const Rgb color = raster.colors[cell];
    return raster.opaque[cell] && peak_of(color) > kBlack &&
           chroma_of(color) > 0.8F * peak_of(color);
  });
  const Mask rows = tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    for (int ahead = 0; ahead < kWordSpace; ++ahead) {
      if (is_set(vivid, cell + Cell{ahead, 0})) return true;
    }
    return false;
  });
  Accents headings{{}, Mask(raster.grid)};
  for (const Component& row : regions_of(rows)) {
    const TexelPoint extent = bounds_of(row).extent();
    if (extent.v < kLowest || extent.v > kTallest || extent.u < 2.5F * extent.v ||
        row.size() < 0.7F * extent.u * extent.v)
      continue;
    Mask letters(raster.grid);
    for (const Cell cell : row) letters[cell] = vivid[cell];
    // Their rims may be black.
    letters = tabulate<uint8_t>(raster.grid, [&, near = dilate(letters, 1)](Cell cell) {
      return letters[cell] || (near[cell] && peak_at(raster, cell) <= kBlack);
    });
    const Mask faces = faces_of(letters, raster);
    if (regions_of(faces).size() < 3) continue;  // a banner, and no word
    add_filled_outlines(headings.strokes, faces, line_color(color_in(raster, row)));
    headings.area = united(std::move(headings.area), dilate(std::move(letters), 2));
  }
  return headings;
}

}  // namespace vecdoom::art
