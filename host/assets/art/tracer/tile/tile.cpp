#include "assets/art/tracer/tile/tile.hpp"

#include <span>

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/engraving/engrave.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/geometry/outline.hpp"
#include "assets/art/tracer/tile/analysis.hpp"
#include "assets/art/tracer/tile/material.hpp"
#include "assets/art/tracer/tile/rivets.hpp"

namespace vecdoom::art {
namespace {

/// Floors are seen at a grazing angle and many tiles at once, so they get fewer lines.
struct TileStyle {
  float spacing = 0;           // between parallels
  float tolerance = 0;         // of curves
  int texels_per_segment = 0;  // at least
  int texels_per_length = 0;   // at least, for each texel of curve
};

constexpr TileStyle kWallStyle{2.8F, 1.2F, 70, 7};
constexpr TileStyle kFlatStyle{3.5F, 1.6F, 90, 9};

void draw_rules(CandidateSet& placed, const std::vector<Candidate>& rules, float shortest,
                float weakest) {
  for (const Candidate& rule : rules) {
    if (rule.points.size() < shortest || rule.strength < weakest) continue;
    for (const Path& part : placed.free_parts(rule.points, std::max(shortest, 7.0F))) {
      placed.add({{part.front(), part.back()}, rule.strength});
    }
  }
}

/// Among ruled lines, a curve must be as deliberate as they are: long-sided, or very strong.
void draw_curves(CandidateSet& placed, const TileAnalysis& analysis, float tolerance,
                 float weakest) {
  for (const Candidate& curve : analysis.curves) {
    for (const Path& part : placed.free_parts(curve.points, 6)) {
      Candidate candidate{straighten(part, tolerance), analysis.response.strength_along(part)};
      const float side = length(candidate.points) / segment_count(candidate.points);
      if (candidate.strength * std::clamp(side / 8, 0.6F, 1.6F) > weakest)
        placed.add(std::move(candidate));
    }
  }
}

/// Drops the candidates that are feeble beside the strongest: stains on a wall of bricks.
void drop_feeble(std::vector<Candidate>& candidates) {
  const auto merit = [](const Candidate& candidate) {
    return candidate.strength * std::pow(std::min(length(candidate.points), 64.0F), 0.35F);
  };
  std::vector<float> merits;
  for (const Candidate& candidate : candidates)
    merits.insert(merits.end(), 1 + length(candidate.points) / 8, merit(candidate));
  const float feeble = std::min(0.34F * quantile(std::move(merits), 0.7F), 44.0F);
  std::erase_if(candidates, [&](const Candidate& candidate) { return merit(candidate) < feeble; });
}

/// The rivets that lie on no line; no line is drawn over them afterwards.
std::vector<TexelPoint> place_rivets(CandidateSet& placed, const Raster& raster) {
  std::vector<TexelPoint> rivets = find_rivets(raster.lightness());
  std::erase_if(rivets, [&](TexelPoint rivet) { return placed.crosses(rivet); });
  Mask riveted(raster.grid);
  for (const TexelPoint rivet : rivets) riveted[cell_of(rivet)] = 1;
  placed.keep_clear(dilate(std::move(riveted), 2));
  return rivets;
}

/// The lines that the first pass left out, dimmer, and only for a player who stands close.
void add_fine_lines(LineArt& line_art, const Raster& raster, const Mask& reserved,
                    const TileAnalysis& analysis) {
  constexpr float kSpacing = 1.6F;
  constexpr int kTexelsPerSegment = 50;
  const int area = raster.grid.size.area();
  CandidateSet placed(raster.grid, kSpacing);
  placed.keep_clear(reserved);
  for (const Stroke& stroke : line_art.strokes) placed.keep_clear(stroke.points, kSpacing);
  draw_rules(placed, analysis.rules, 0, 0);
  const float weakest = std::max(5.0F, 1.3F * analysis.background);
  for (const Candidate& curve : curves_in(analysis.response, weakest, area / 3.5F)) {
    for (const Path& part : placed.free_parts(curve.points, 4))
      placed.add({straighten(part, 0.9F), analysis.response.strength_along(part)});
  }
  std::vector<Candidate> candidates = std::move(placed).joined(2, 5);
  sort_by_rank(candidates);
  limit_segments(candidates, area / kTexelsPerSegment);

  const size_t first = line_art.strokes.size();
  add_strokes(line_art, candidates, raster, kSteel);
  for (Stroke& stroke : std::span(line_art.strokes).subspan(first)) {
    stroke.brightness *= 0.7F;
    stroke.weight = 3 / std::min(length(stroke.points), 10.0F);  // long ones come no sooner
  }
}

/// A surface's grain and relief, which fade in as the player nears: sooner on grass, rock or a
/// carving than between ruled lines.
void add_grain(LineArt& line_art, const Raster& raster, const Mask& reserved, TileKind kind) {
  const bool is_ruled = kind == TileKind::ruled;
  const float area = raster.grid.size.area();
  const std::vector<Stroke> grain =
      engrave(raster, tabulate<uint8_t>(raster.grid, [&](Cell cell) { return !reserved[cell]; }),
              {.spacing = 1.6F,
               .smoothing = 1.1F,
               .tone = {.local_contrast = 0.3F, .background = 0.85F},
               .darkest = 0.35F,
               .cost_of_segment = 0.35F,
               .most_segments = std::min(static_cast<int>(area / 7), 3000),
               .brightest = is_ruled ? 0.72F : 0.85F,
               .weight = is_ruled ? 0.68F : 0.88F,
               .grey = kSteel});
  line_art.strokes.insert(line_art.strokes.end(), grain.begin(), grain.end());
}

float mean_along(const ScalarMap& map, const Path& path) {
  const std::vector<Sample> samples = sample(path, 2);
  float total = 1e-6F;
  for (const Sample place : samples) total += map[cell_of(place.at)];
  return total / samples.size();
}

/// Dims the strokes where the picture is darker than its mean, and brightens them where it is
/// lighter, so that a pale panel on a dark wall is pale in lines too.
void follow_tone(std::span<Stroke> strokes, const Raster& raster) {
  constexpr float kBlack = 0.02F;
  const ScalarMap tone = blur(
      tabulate<float>(raster.grid, [&](Cell cell) { return intensity_of(raster.colors[cell]); }),
      3);
  const float mean = mean_brightness(raster) + kBlack;
  for (Stroke& stroke : strokes) {
    const float around = mean_along(tone, stroke.points) + kBlack;
    stroke.brightness = std::min(stroke.brightness * std::max(around / mean, 0.4F), 1.0F);
  }
}

/// Dims the grain where it runs beside other lines, and brightens it where it is alone. Otherwise
/// the joints of a wall, which are its darkest part, would be the brightest from close by.
void even_out_grain(std::span<Stroke> strokes, TexelGrid grid) {
  ScalarMap ink(grid);
  float mean = 0;
  for (const Stroke& stroke : strokes) {
    for (const Sample place : sample(stroke.points, 1)) {
      ink[cell_of(place.at)] += stroke.brightness;
      mean += stroke.brightness / grid.size.area();
    }
  }
  ink = blur(ink, 2.2F);
  for (Stroke& stroke : strokes) {
    if (!stroke.shading) continue;
    const float share = std::clamp(mean / mean_along(ink, stroke.points), 0.4F, 2.0F);
    stroke.brightness = std::min(stroke.brightness * share, 1.0F);
  }
}

/// The insides of upright bars. However slim, a cage's bars must pass in front of its prisoner.
Mask post_cores(const Mask& opaque) {
  constexpr int kShortestPost = 24;
  Mask cores(opaque.grid);
  const OpaqueColumns thick = shape_of(erode(opaque, 1));
  for (int x = 0; x < opaque.grid.size.width; ++x) {
    for (const auto [top, bottom] : thick[x]) {
      for (int y = top; y < bottom; ++y) cores[{x, y}] = bottom - top >= kShortestPost;
    }
  }
  return cores;
}

}  // namespace

LineArt trace_tile(Use use, const Raster& raster, const Accents& accents) {
  const TileStyle& style = use == Use::flat ? kFlatStyle : kWallStyle;
  const int area = raster.grid.size.area();
  const TileAnalysis analysis(raster, static_cast<float>(area) / style.texels_per_length);

  CandidateSet placed(raster.grid, style.spacing);
  placed.keep_clear(accents.area);
  std::vector<TexelPoint> rivets;
  if (analysis.kind == TileKind::ruled) {
    draw_rules(placed, analysis.rules, 20, 0.7F * typical_strength(analysis.rules));
    rivets = place_rivets(placed, raster);
    draw_rules(placed, analysis.rules, 0, 0);
    draw_curves(placed, analysis, style.tolerance,
                std::max(std::min(2 * analysis.background, 40.0F),
                         0.7F * typical_strength(analysis.curves)));
  } else if (analysis.kind == TileKind::pictorial) {
    draw_rules(placed, analysis.rules, 18, analysis.background);
    rivets = place_rivets(placed, raster);
    draw_curves(placed, analysis, style.tolerance, std::min(1.3F * analysis.background, 16.0F));
  }
  placed.bridge_rules();
  std::vector<Candidate> candidates = std::move(placed).joined(4.5F, 13);
  drop_feeble(candidates);
  sort_by_rank(candidates);
  limit_segments(candidates, std::max(28, area / style.texels_per_segment));

  LineArt line_art{.size = raster.grid.size, .color = line_color(overall_color(raster), kSteel)};
  const int reserved = std::ranges::count(accents.area.values, 1);
  if (candidates.empty() && reserved < area / 8) {
    candidates = suggest_material(use, raster, analysis.response);
    sort_by_rank(candidates);
  }
  line_art.strokes = accents.strokes;
  line_art.strokes.insert(line_art.strokes.end(), accents.filling.begin(), accents.filling.end());
  add_strokes(line_art, candidates, raster, kSteel);
  for (const TexelPoint rivet : rivets) {
    const TexelPoint half{0.7F, 0};
    line_art.strokes.push_back(
        {.points = {rivet - half, rivet + half}, .color = line_art.color, .weight = 3});
  }
  if (analysis.kind != TileKind::material) add_fine_lines(line_art, raster, accents.area, analysis);
  add_grain(line_art, raster, accents.area, analysis.kind);
  const auto unlit =
      std::span(line_art.strokes).subspan(accents.strokes.size() + accents.filling.size());
  even_out_grain(unlit, raster.grid);
  follow_tone(unlit, raster);
  return line_art;
}

LineArt trace_grate(const Raster& raster) {
  constexpr int kThickestWire = 3;  // from its centre line to its edge
  const Mask posts = post_cores(raster.opaque);
  const Mask solid =
      dilate(united(dilate(erode(raster.opaque, kThickestWire), kThickestWire - 1), posts), 1);
  const Mask inside = united(erode(solid, 2), posts);
  const Mask bars = tabulate<uint8_t>(
      raster.grid, [&](Cell cell) { return raster.opaque[cell] && !inside[cell]; });

  LineArt line_art{.size = raster.grid.size, .color = line_color(overall_color(raster), kSteel)};
  std::vector<Candidate> candidates;
  for (const Path& line : find_centre_lines(bars, 4))
    candidates.push_back({straighten(smooth(line), 1.1F), 1});
  sort_by_rank(candidates);
  limit_segments(candidates, std::max(48, raster.grid.size.area() / 45));
  add_strokes(line_art, candidates, raster, kSteel);

  if (std::ranges::count(inside.values, 1) > 0) {
    // The two sides of a post lie close, but must show for as long as the post hides anything.
    for (Stroke& side : line_art.strokes) side.weight = 2.5F;
    Accents accents = find_lamps(raster);
    for_each_cell(raster.grid, [&](Cell cell) { accents.area[cell] |= !inside[cell]; });
    const std::vector<Stroke> surface = trace_tile(Use::wall, raster, accents).strokes;
    line_art.strokes.insert(line_art.strokes.end(), surface.begin(), surface.end());
  }
  line_art.shape = shape_of(solid);
  return line_art;
}

}  // namespace vecdoom::art
