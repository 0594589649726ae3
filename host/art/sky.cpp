#include "art/sky.hpp"

#include "art/ink.hpp"
#include "art/network.hpp"

namespace vecdoom::art {

Drawing trace_sky(const Raster& raster) {
  const float area = raster.grid.size.area();
  const Field strength = line_strength(raster.tones, 2);
  Sketch sketch(raster.grid, 3);
  for (const Path& curve :
       find_curves(strength, {.weakest = 6, .most_ink = area / 30, .loose_length = 10})) {
    sketch.add({simplify(curve, 1), mean_along(strength, curve)});
  }
  std::vector<Mark> marks = std::move(sketch).joined(2, 16);
  sort_by_rank(marks);
  limit_segments(marks, static_cast<int>(area / 200));
  Drawing drawing{.size = raster.grid.size, .hue = hue_for(overall_color(raster), Hue::steel)};
  add_strokes(drawing, marks, raster, Hue::steel);
  return drawing;
}

}  // namespace vecdoom::art
