#include "art/outline.hpp"

namespace vecdoom::art {

Shape shape_of(const Mask& mask) {
  Shape shape(mask.grid.size.width);
  for_each_cell(mask.grid, [&](Cell cell) {
    if (!mask[cell]) return;
    std::vector<OpaqueRun>& runs = shape[cell.x];
    const auto y = static_cast<int16_t>(cell.y);
    if (runs.empty() || runs.back().bottom != y) runs.push_back({y, y});
    ++runs.back().bottom;
  });
  return shape;
}

Outline outline_of(const Path& closed, Hue hue, float tolerance) {
  const std::vector<float> ranks = significances(closed);
  Outline outline;
  for (size_t i = 0; i + 1 < closed.size(); ++i) {
    if (ranks[i] > tolerance) outline.push_back({closed[i], ranks[i], hue});
  }
  // The first point goes when the second does, so that a small loop vanishes as a whole.
  outline[0].significance = 0;
  outline[0].significance = std::ranges::max(outline, {}, &OutlinePoint::significance).significance;
  return outline;
}

std::vector<Stroke> strokes_of(const std::vector<Outline>& outlines) {
  std::vector<Stroke> strokes;
  for (const Outline& outline : outlines) {
    for (size_t i = 0; i < outline.size(); ++i) {
      if (i == 0 || outline[i].hue != strokes.back().hue) {
        strokes.push_back({.points = {outline[i].at}, .hue = outline[i].hue});
      }
      strokes.back().points.push_back(outline[(i + 1) % outline.size()].at);
    }
  }
  return strokes;
}

Path path_of(const Outline& outline) {
  Path path;
  for (const OutlinePoint& point : outline) path.push_back(point.at);
  path.push_back(path.front());
  return path;
}

}  // namespace vecdoom::art
