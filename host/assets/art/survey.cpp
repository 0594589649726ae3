#include "assets/art/survey.hpp"

#include "assets/art/network.hpp"
#include "assets/art/rules.hpp"

namespace vecdoom::art {
namespace {

std::vector<Candidate> best_first(std::vector<Candidate> candidates) {
  std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& candidate) {
    return candidate.strength * std::sqrt(std::min<float>(candidate.points.size(), 64));
  });
  return candidates;
}

float ink_of(const std::vector<Candidate>& candidates) {
  float ink = 0;
  for (const Candidate& candidate : candidates) ink += length(candidate.points);
  return ink;
}

/// The share of the curves' ink that is level or upright: near 1 for bricks, low for rock.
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

std::vector<Candidate> curves_in(const Relief& relief, float weakest, float most_ink) {
  std::vector<Candidate> curves;
  for (Path& path : find_curves(relief, {weakest, most_ink, 2})) {
    const float contrast = relief.strength_along(path);
    curves.push_back({std::move(path), contrast});
  }
  return best_first(std::move(curves));
}

float typical_strength(const std::vector<Candidate>& candidates) {
  float sum = 0;
  for (const Candidate& candidate : candidates)
    sum += candidate.strength * length(candidate.points);
  return sum / (ink_of(candidates) + 1e-3F);
}

Survey::Survey(const Raster& raster, float most_ink) : relief(raster.tones, 1.25F) {
  relief.level_out(6);
  background = quantile(relief.strength.values, 0.35F);
  curves = curves_in(relief, std::max(7.0F, 1.35F * background), most_ink);
  rules =
      best_first(find_rules(raster.tones, std::max(7.0F, 4 + 1.4F * grain_of(raster.lightness()))));

  // Lines too fine or too dense to stand above the background still show as unbroken rules.
  const Size size = raster.grid.size;
  const auto is_unbroken = [&](const Candidate& rule) {
    return rule.strength > 0.9F * background && length(rule.points) >= 48 &&
           is_endless({rule.points.front(), rule.points.back()}, raster.grid);
  };
  const bool has_curves = ink_of(curves) > 0.012F * size.area();
  const float square = has_curves ? squareness(curves) : 0;
  const float clarity = has_curves ? typical_strength(curves) / (background + 1) : 0;
  if (square > 0.55F || (!has_curves && std::ranges::count_if(rules, is_unbroken) >= 2)) {
    character = Character::ruled;
  } else if (square > 0.38F || clarity > 2.0F) {
    character = Character::pictorial;
  }
  // In a busy picture the background is made of lines too.
  if (character != Character::material && background > 20 && square < 0.85F) {
    curves = curves_in(relief, 14 + 0.3F * background, most_ink);
  }
}

}  // namespace vecdoom::art
