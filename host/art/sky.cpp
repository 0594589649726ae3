#include "art/sky.hpp"

#include "art/hatching.hpp"
#include "art/ink.hpp"
#include "art/network.hpp"

namespace vecdoom::art {
namespace {

/// The stretches of the contour at `level` that follow a real edge.
std::vector<Mark> contour_marks(const Field& lightness, float level, const Relief& relief,
                                float faint) {
  const Mask above =
      tabulate<uint8_t>(lightness.grid, [&](Cell cell) { return lightness[cell] > level; });
  std::vector<Mark> marks;
  for (const Path& border : find_borders(above)) {
    Path part;
    const auto finish_part = [&] {
      if (part.size() > 24) marks.push_back({part, relief.strength_along(part)});
      part.clear();
    };
    for (const TexelPoint point : smooth(smooth(border))) {
      const bool on_rim = point.v < 1 || point.v > lightness.grid.size.height - 1;
      if (on_rim || interpolate(relief.strength, point) < faint) {
        finish_part();
      } else {
        part.push_back(point);
      }
    }
    finish_part();
  }
  return marks;
}

}  // namespace

Drawing trace_sky(const Raster& raster) {
  constexpr int kLevels = 7;
  const Field lightness = blur(raster.lightness(), 2.2F);
  const Relief relief(raster.tones, 2);
  const float darkest = quantile(lightness.values, 0.03F);
  const float lightest = quantile(lightness.values, 0.97F);
  const float faint = 0.7F * quantile(relief.strength.values, 0.4F);

  std::vector<Mark> contours;
  for (int i = 1; i <= kLevels; ++i) {
    const float level = std::lerp(darkest, lightest, i / (kLevels + 1.0F));
    for (Mark& mark : contour_marks(lightness, level, relief, faint))
      contours.push_back(std::move(mark));
  }
  std::ranges::stable_sort(contours, std::greater{}, [](const Mark& mark) {
    return mark.strength * norm(bounds_of(mark.points).extent());
  });

  // Contours bunch up on a skyline, and the first of them stands for all.
  Sketch sketch(raster.grid, 9);
  int segments_left = raster.grid.size.area() / 150;
  for (const Mark& contour : contours) {
    for (const Path& part : sketch.free_parts(contour.points, 32)) {
      Mark mark{simplify(part, 0.9F), relief.strength_along(part)};
      if (segment_count(mark.points) > segments_left) continue;
      segments_left -= segment_count(mark.points);
      sketch.add(std::move(mark));
    }
  }
  Drawing drawing{.size = raster.grid.size, .hue = hue_for(overall_color(raster), Hue::steel)};
  add_strokes(drawing, std::move(sketch).joined(2, 16), raster, Hue::steel);
  add_shading(drawing.strokes, raster, raster.opaque,
              {.spacing = 2,
               .contrast = 0.8F,
               .cost_of_cut = 0.4F,
               .darkest = 0.2F,
               .weight = 2,
               .grey = Hue::steel});
  return drawing;
}

}  // namespace vecdoom::art
