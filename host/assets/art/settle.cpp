#include "assets/art/settle.hpp"

#include "assets/art/ink.hpp"
#include "assets/art/outline.hpp"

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
void agree_on_hue(LineArt& drawing) {
  std::array<float, kHueCount> ink{};
  for (const Stroke& stroke : drawing.strokes)
    ink[static_cast<size_t>(stroke.hue)] += length(stroke.points);
  if (drawing.strokes.empty() || ink[static_cast<size_t>(drawing.hue)] > 0) return;
  drawing.hue = static_cast<Hue>(std::ranges::max_element(ink) - ink.begin());
}

}  // namespace

void settle(LineArt& drawing, Use use) {
  const Grid grid = grid_for(use, drawing.size);
  std::ranges::stable_sort(drawing.strokes, {}, role_of);
  snap(drawing.strokes);
  fold_into_tile(drawing.strokes, grid);
  snap(drawing.strokes);
  measure_strokes(drawing.strokes, grid);
  agree_on_hue(drawing);
  for (Outline& outline : drawing.outlines) {
    for (OutlinePoint& point : outline) point.at = snapped(point.at);
    rank_points(outline);
  }
}

}  // namespace vecdoom::art
