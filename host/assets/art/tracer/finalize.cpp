#include "assets/art/tracer/finalize.hpp"

#include <utility>

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/geometry/outline.hpp"
#include "assets/art/tracer/spacing.hpp"

namespace vecdoom::art {
namespace {

float rounded(float value, float steps) {
  return std::round(value * steps) / steps + 0.0F;  // the sum is never minus zero
}

TexelPoint snapped(TexelPoint at) {
  constexpr float kStepsPerTexel = 16;
  return {rounded(at.u, kStepsPerTexel), rounded(at.v, kStepsPerTexel)};
}

void snap(std::vector<Stroke>& strokes) {
  for (Stroke& stroke : strokes) {
    Path& path = stroke.points;
    std::ranges::transform(path, path.begin(), snapped);
    path.erase(std::unique(path.begin(), path.end()), path.end());
    stroke.brightness = std::max(rounded(stroke.brightness, 100), 0.01F);
    stroke.weight = rounded(stroke.weight, 100);
  }
  std::erase_if(strokes, [](const Stroke& stroke) { return stroke.points.size() < 2; });
}

/// Cuts the strokes that are larger than the tile, and moves each so that its centre is on it.
void fold_into_tile(std::vector<Stroke>& strokes, TexelGrid grid) {
  const TexelPoint tile{float(grid.size.width), float(grid.size.height)};
  const auto tiles_spanned = [&](TexelPoint extent) {
    return std::max(grid.wraps_across ? std::abs(extent.u) / tile.u : 0,
                    grid.wraps_down ? std::abs(extent.v) / tile.v : 0);
  };
  for (Stroke& whole : std::exchange(strokes, {})) {
    const Path path = std::exchange(whole.points, {whole.points.front()});
    strokes.push_back(whole);
    for (size_t i = 1; i < path.size(); ++i) {
      const TexelPoint along = path[i] - path[i - 1];
      const int steps = std::max(1, static_cast<int>(std::ceil(tiles_spanned(along) - 0.1F)));
      for (int step = steps - 1; step >= 0; --step) {
        Path& part = strokes.back().points;
        part.push_back(path[i] - along * (float(step) / steps));
        if (part.size() == 2 || tiles_spanned(bounds_of(part).extent()) < 1.1F) continue;
        whole.points = {part.end()[-2], part.back()};
        part.pop_back();
        strokes.push_back(whole);
      }
    }
  }
  for (Stroke& stroke : strokes) {
    const TexelPoint shift = grid.whole_tiles(bounds_of(stroke.points).centre() - tile * 0.5F);
    for (TexelPoint& point : stroke.points) point = point - shift;
  }
}

/// The edges of a surface take its overall colour, so that must be one of its lines'.
void agree_on_color(LineArt& line_art) {
  if (line_art.strokes.empty()) return;
  const auto difference = [&](const Stroke& stroke) {
    return color_distance(stroke.color, line_art.color);
  };
  line_art.color = std::ranges::min_element(line_art.strokes, {}, difference)->color;
}

}  // namespace

void finalize(LineArt& line_art, Use use) {
  const TexelGrid grid = grid_for(use, line_art.size);
  std::ranges::stable_sort(line_art.strokes, {}, role_of);
  snap(line_art.strokes);
  fold_into_tile(line_art.strokes, grid);
  snap(line_art.strokes);
  measure_strokes(line_art.strokes, grid);
  agree_on_color(line_art);
  for (Outline& outline : line_art.outlines) {
    for (OutlinePoint& point : outline) point.at = snapped(point.at);
    rank_points(outline);
  }
}

}  // namespace vecdoom::art
