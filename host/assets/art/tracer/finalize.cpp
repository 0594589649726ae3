#include "assets/art/tracer/finalize.hpp"

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/geometry/outline.hpp"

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

/// The edges of a surface take its overall hue, so that must be one of its lines'.
void agree_on_hue(LineArt& line_art) {
  std::array<float, kHueCount> total{};
  for (const Stroke& stroke : line_art.strokes)
    total[static_cast<size_t>(stroke.hue)] += length(stroke.points);
  if (line_art.strokes.empty() || total[static_cast<size_t>(line_art.hue)] > 0) return;
  line_art.hue = static_cast<Hue>(std::ranges::max_element(total) - total.begin());
}

}  // namespace

void finalize(LineArt& line_art, Use use) {
  const TexelGrid grid = grid_for(use, line_art.size);
  std::ranges::stable_sort(line_art.strokes, {}, role_of);
  snap(line_art.strokes);
  fold_into_tile(line_art.strokes, grid);
  snap(line_art.strokes);
  measure_strokes(line_art.strokes, grid);
  agree_on_hue(line_art);
  for (Outline& outline : line_art.outlines) {
    for (OutlinePoint& point : outline) point.at = snapped(point.at);
    rank_points(outline);
  }
}

}  // namespace vecdoom::art
