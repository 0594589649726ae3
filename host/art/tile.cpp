#include "art/tile.hpp"

#include "art/ink.hpp"
#include "art/network.hpp"
#include "art/outline.hpp"
#include "art/rivets.hpp"
#include "art/rules.hpp"

namespace vecdoom::art {
namespace {

/// Floors are seen at a grazing angle and many tiles at once, so they get fewer lines.
struct TileStyle {
  float spacing = 0;           // between parallels
  float tolerance = 0;         // of curves
  int texels_per_segment = 0;  // at least
  int texels_per_ink = 0;      // at least, for each texel of curve
};

constexpr TileStyle kWallStyle{2.8F, 1.2F, 80, 8};
constexpr TileStyle kFlatStyle{3.5F, 1.6F, 90, 9};

std::vector<Mark> curves_in(const Field& strength, Pruning limits) {
  std::vector<Mark> curves;
  for (Path& path : find_curves(strength, limits)) {
    const float contrast = mean_along(strength, path);
    curves.push_back({std::move(path), contrast});
  }
  return curves;
}

void sort_dense(std::vector<Mark>& marks) {
  std::ranges::stable_sort(marks, std::greater{}, [](const Mark& mark) {
    return mark.strength * std::sqrt(std::min<float>(mark.points.size(), 64));
  });
}

/// The share of the curves' ink that is level or upright: near 1 for bricks, low for rock.
float squareness(const std::vector<Mark>& curves) {
  float square = 0;
  float total = 1e-3F;
  for (const Mark& curve : curves) {
    const Path path = straighten(curve.points, 1.0F);
    for (size_t i = 1; i < path.size(); ++i) {
      const TexelPoint step = path[i] - path[i - 1];
      const float ink = norm(step) * curve.strength;
      total += ink;
      if (std::min(std::abs(step.u), std::abs(step.v)) < 0.07F * norm(step) && norm(step) > 6)
        square += ink;
    }
  }
  return square / total;
}

void draw_rules(Sketch& sketch, const std::vector<Mark>& rules, float shortest) {
  for (const Mark& rule : rules) {
    if (rule.points.size() < shortest) continue;
    for (const Path& part : sketch.free_parts(rule.points, std::max(shortest, 7.0F))) {
      sketch.add({{part.front(), part.back()}, rule.strength});
    }
  }
}

/// Among ruled lines, a curve must be as deliberate as they are: long-sided, or very strong.
void draw_curves(Sketch& sketch, const std::vector<Mark>& curves, const Field& strength,
                 float tolerance, float rule_strength) {
  for (const Mark& curve : curves) {
    for (const Path& part : sketch.free_parts(curve.points, 6)) {
      Mark mark{straighten(part, tolerance), mean_along(strength, part)};
      const float side = length(mark.points) / segment_count(mark.points);
      if (mark.strength * std::clamp(side / 8, 0.6F, 1.6F) > rule_strength)
        sketch.add(std::move(mark));
    }
  }
}

float typical_strength(const std::vector<Mark>& marks) {
  float sum = 0;
  float ink = 1e-3F;
  for (const Mark& mark : marks) {
    sum += mark.strength * mark.points.size();
    ink += mark.points.size();
  }
  return sum / ink;
}

std::vector<Mark> find_marks(const Raster& raster, const TileStyle& style, const Mask& reserved) {
  const float area = raster.grid.size.area();
  const float grain = grain_of(raster.lightness());
  const Field strength = line_strength(raster.tones, 1.25F);
  const float background = quantile(strength.values, 0.35F);
  std::vector<Mark> curves = curves_in(strength, {.weakest = std::max(9.0F, 1.9F * background),
                                                  .most_ink = area / style.texels_per_ink,
                                                  .loose_length = 3});
  std::vector<Mark> rules = find_rules(raster.tones, std::max(6.5F, 4 + 1.3F * grain));
  sort_dense(curves);
  sort_dense(rules);

  Sketch sketch(raster.grid, style.spacing);
  sketch.keep_clear(reserved);
  if (squareness(curves) > 0.36F) {
    draw_rules(sketch, rules, 0);
    draw_curves(sketch, curves, strength, style.tolerance, typical_strength(curves));
  } else {
    draw_rules(sketch, rules, 40);
    draw_curves(sketch, curves, strength, style.tolerance, 0);
  }
  std::vector<Mark> marks = std::move(sketch).joined(4.5F, 13);
  sort_by_rank(marks);
  limit_segments(marks, std::max(24, static_cast<int>(area) / style.texels_per_segment));
  return marks;
}

/// For a surface with nothing to trace, its strongest grains as dashes, spread evenly.
std::vector<Mark> find_grains(const Raster& raster) {
  constexpr float kApart = 13;
  const Field strength = line_strength(raster.tones, 1.6F);
  std::vector<Mark> grains;
  for (const Path& curve : find_curves(strength, {.weakest = 1.5F})) {
    for (size_t i = 0; i + 9 < curve.size(); i += 4) {
      const Path part(&curve[i], &curve[i + 9]);
      grains.push_back({{part.front(), part.back()}, mean_along(strength, part)});
    }
  }
  sort_by_rank(grains);
  std::vector<Mark> dashes;
  for (const Mark& grain : grains) {
    const TexelPoint centre = bounds_of(grain.points).centre();
    const auto crowds = [&](const Mark& dash) {
      return norm(raster.grid.repeat_near(bounds_of(dash.points).centre(), centre) - centre) <
             kApart;
    };
    if (std::ranges::none_of(dashes, crowds)) dashes.push_back(grain);
  }
  return dashes;
}

}  // namespace

Drawing trace_tile(Use use, const Raster& raster, const Accents& accents) {
  const TileStyle& style = use == Use::flat ? kFlatStyle : kWallStyle;
  Drawing drawing{.size = raster.grid.size,
                  .hue = hue_for(overall_color(raster), Hue::steel),
                  .strokes = accents.strokes};

  std::vector<TexelPoint> rivets = find_rivets(raster.lightness());
  std::erase_if(rivets, [&](TexelPoint rivet) { return accents.area[cell_of(rivet)]; });

  std::vector<Mark> marks = find_marks(raster, style, accents.area);
  if (marks.empty() && accents.strokes.empty()) marks = find_grains(raster);
  add_strokes(drawing, marks, raster, Hue::steel);
  for (const TexelPoint rivet : rivets) {
    const TexelPoint half{0.7F, 0};
    drawing.strokes.push_back(
        {.points = {rivet - half, rivet + half}, .hue = drawing.hue, .weight = 3});
  }
  return drawing;
}

Drawing trace_grate(const Raster& raster) {
  constexpr int kThickestBar = 3;  // from its centre line to its edge
  const Mask solid = dilate(erode(raster.opaque, kThickestBar), kThickestBar);
  const Mask inside = erode(solid, 2);
  const Mask bars = tabulate<uint8_t>(
      raster.grid, [&](Cell cell) { return raster.opaque[cell] && !inside[cell]; });

  Drawing drawing{.size = raster.grid.size, .hue = hue_for(overall_color(raster), Hue::steel)};
  std::vector<Mark> marks;
  for (const Path& line : find_centre_lines(bars, 4))
    marks.push_back({straighten(smooth(line), 1.1F), 1});
  sort_by_rank(marks);
  limit_segments(marks, std::max(48, raster.grid.size.area() / 45));
  add_strokes(drawing, marks, raster, Hue::steel);

  if (std::ranges::count(inside.values, 1) > 0) {
    Accents accents = find_lamps(raster);
    for_each_cell(raster.grid, [&](Cell cell) { accents.area[cell] |= !inside[cell]; });
    const std::vector<Stroke> surface = trace_tile(Use::wall, raster, accents).strokes;
    drawing.strokes.insert(drawing.strokes.end(), surface.begin(), surface.end());
  }
  drawing.shape = shape_of(solid);
  return drawing;
}

}  // namespace vecdoom::art
