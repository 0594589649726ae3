#include "assets/art/tracer/tile/analysis.hpp"

#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/tile/rules.hpp"

namespace vecdoom::art {
namespace {

std::vector<Candidate> best_first(std::vector<Candidate> candidates) {
  std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& candidate) {
    return candidate.strength * std::sqrt(std::min<float>(candidate.points.size(), 64));
  });
  return candidates;
}

float total_length(const std::vector<Candidate>& candidates) {
  float total = 0;
  for (const Candidate& candidate : candidates) total += length(candidate.points);
  return total;
}

/// The share of the curves' length that is level or upright: near 1 for bricks, low for rock.
float squareness(const std::vector<Candidate>& curves) {
  float square = 0;
  float total = 1e-3F;
  for (const Candidate& curve : curves) {
    const Path path = straighten(curve.points, 1.0F);
    for (size_t i = 1; i < path.size(); ++i) {
      const TexelPoint step = path[i] - path[i - 1];
      const bool is_square = std::min(std::abs(step.u), std::abs(step.v)) < 0.07F * norm(step);
      total += norm(step) * curve.strength;
      if (is_square && norm(step) > 6) square += norm(step) * curve.strength;
    }
  }
  return square / total;
}

}  // namespace

std::vector<Candidate> curves_in(const LineResponse& response, float weakest, float most_length) {
  std::vector<Candidate> curves;
  for (Path& path : find_curves(response, {weakest, most_length, 2})) {
    const float contrast = response.strength_along(path);
    curves.push_back({std::move(path), contrast});
  }
  return best_first(std::move(curves));
}

float typical_strength(const std::vector<Candidate>& candidates) {
  float sum = 0;
  for (const Candidate& candidate : candidates)
    sum += candidate.strength * length(candidate.points);
  return sum / (total_length(candidates) + 1e-3F);
}

TileAnalysis::TileAnalysis(const Raster& raster, float most_length)
    : response(raster.tones, 1.25F) {
  response.level_out(6);
  background = quantile(response.strength.values, 0.35F);
  curves = curves_in(response, std::max(7.0F, 1.35F * background), most_length);
  rules =
      best_first(find_rules(raster.tones, std::max(7.0F, 4 + 1.4F * grain_of(raster.lightness()))));

  // Lines too fine or too dense to stand above the background still show as unbroken rules.
  const Size size = raster.grid.size;
  const auto is_unbroken = [&](const Candidate& rule) {
    return rule.strength > 0.9F * background && length(rule.points) >= 48 &&
           is_endless({rule.points.front(), rule.points.back()}, raster.grid);
  };
  const bool has_curves = total_length(curves) > 0.012F * size.area();
  const float square = has_curves ? squareness(curves) : 0;
  const float clarity = has_curves ? typical_strength(curves) / (background + 1) : 0;
  if (square > 0.55F || (!has_curves && std::ranges::count_if(rules, is_unbroken) >= 2)) {
    kind = TileKind::ruled;
  } else if (square > 0.38F || clarity > 2.0F) {
    kind = TileKind::pictorial;
  }
  // In a busy picture the background is made of lines too.
  if (kind != TileKind::material && background > 20 && square < 0.85F) {
    curves = curves_in(response, 14 + 0.3F * background, most_length);
  }
}

}  // namespace vecdoom::art
