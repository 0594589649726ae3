#include "assets/art/tracer/color.hpp"

#include <numbers>
#include <span>

namespace vecdoom::art {
namespace {

/// How far apart two colours are once both are raised to full brightness, from 0 to 1.
float tint_distance(Rgb a, Rgb b) {
  const auto apart = [&](uint8_t Rgb::*channel) {
    return std::abs((a.*channel + 8.0F) / (peak_of(a) + 8) -
                    (b.*channel + 8.0F) / (peak_of(b) + 8));
  };
  return std::max({apart(&Rgb::red), apart(&Rgb::green), apart(&Rgb::blue)});
}

/// The distance from a sample to the nearest of `strokes` that runs alongside, or to its own
/// repeat.
float clearance(Sample probe, std::span<const Stroke> strokes, TexelGrid grid) {
  const bool level = std::abs(probe.direction.u) > std::abs(probe.direction.v);
  const float repeat = level ? grid.size.height : grid.size.width;
  float least = repeat * repeat;
  for (const Stroke& other : strokes) {
    for (size_t i = 1; i < other.points.size(); ++i) {
      const TexelPoint a = other.points[i - 1];
      const TexelPoint b = other.points[i];
      const float alike = dot(b - a, probe.direction);
      if (alike * alike < 0.64F * dot(b - a, b - a)) continue;
      const TexelPoint at = grid.repeat_near(probe.at, (a + b) * 0.5F);
      const TexelPoint offset = at - nearest_on_segment(at, a, b);
      least = std::min(least, dot(offset, offset));
    }
  }
  return std::sqrt(least);
}

}  // namespace

Hue hue_for(Rgb color, Hue grey) {
  // By angle on the colour wheel first: a dull green must not pass for cream.
  struct Band {
    float last_degree;
    Hue pale;
    Hue middling;
    Hue deep;
  };
  constexpr std::array<Band, 11> kBands = {{
      {13, Hue::pink, Hue::red, Hue::red},
      {31, Hue::tan, Hue::brown, Hue::orange},
      {41, Hue::cream, Hue::tan, Hue::orange},
      {58, Hue::cream, Hue::cream, Hue::yellow},
      {64, Hue::olive, Hue::olive, Hue::yellow},
      {96, Hue::olive, Hue::olive, Hue::green},
      {150, Hue::olive, Hue::green, Hue::green},
      {205, Hue::teal, Hue::cyan, Hue::cyan},
      {275, Hue::steel, Hue::blue, Hue::blue},
      {325, Hue::violet, Hue::violet, Hue::violet},
      {361, Hue::pink, Hue::red, Hue::red},
  }};
  const float saturation =
      (peak_of(color) - std::min({color.red, color.green, color.blue})) / (peak_of(color) + 4.0F);
  if (saturation < 0.17F) return grey;
  const float angle = std::atan2(std::numbers::sqrt3_v<float> * (color.green - color.blue),
                                 2.0F * color.red - color.green - color.blue);
  const float degrees = std::fmod(angle * 180 / std::numbers::pi_v<float> + 360, 360.0F);
  const Band& band =
      *std::ranges::find_if(kBands, [&](const Band& b) { return degrees < b.last_degree; });
  return saturation < 0.45F ? band.pale : (saturation < 0.7F ? band.middling : band.deep);
}

Rgb lit_color(std::vector<Rgb> colors) {
  if (colors.empty()) return {};
  std::ranges::stable_sort(colors, std::greater{}, peak_of);
  colors.resize((colors.size() + 1) / 2);
  const auto mean = [&](uint8_t Rgb::*channel) {
    size_t total = 0;
    for (const Rgb color : colors) total += color.*channel;
    return static_cast<uint8_t>(total / colors.size());
  };
  return {mean(&Rgb::red), mean(&Rgb::green), mean(&Rgb::blue)};
}

Rgb overall_color(const Raster& raster) {
  std::vector<Rgb> colors;
  const size_t stride = raster.colors.values.size() / 1024 | 1;
  for (size_t i = 0; i < raster.colors.values.size(); i += stride) {
    if (raster.opaque.values[i]) colors.push_back(raster.colors.values[i]);
  }
  return lit_color(std::move(colors));
}

Rgb color_along(const Raster& raster, const Path& path) {
  std::vector<Rgb> colors;
  for (const auto [at, direction] : sample(path, std::max(1.0F, length(path) / 24))) {
    for (const float side : {-1.5F, 0.0F, 1.5F}) {
      colors.push_back(raster.colors[cell_of(at + perpendicular(direction) * side)]);
    }
  }
  return lit_color(std::move(colors));
}

void add_strokes(LineArt& line_art, const std::vector<Candidate>& candidates, const Raster& raster,
                 Hue grey) {
  const Rgb overall = overall_color(raster);
  std::vector<float> strengths;
  strengths.reserve(candidates.size());
  for (const Candidate& candidate : candidates) strengths.push_back(candidate.strength);
  const float strong = quantile(std::move(strengths), 0.8F);

  for (const Candidate& candidate : candidates) {
    const Rgb color = color_along(raster, candidate.points);
    const float contrast = std::min(1.0F, candidate.strength / strong);
    const float lightness = std::min(1.0F, peak_of(color) / 150.0F);
    const Hue hue = tint_distance(color, overall) < 0.17F ? line_art.hue : hue_for(color, grey);
    const float brightness = (0.4F + 0.6F * contrast) * (0.8F + 0.2F * lightness);
    line_art.strokes.push_back(
        {.points = candidate.points,
         .hue = hue,
         .brightness = hue == Hue::blue ? std::sqrt(brightness) : brightness,  // blue looks darker
         .weight = 0.6F + 0.4F * contrast});
  }
}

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

void measure_strokes(std::vector<Stroke>& strokes, TexelGrid grid) {
  constexpr int kProbes = 5;
  for (size_t i = 0; i < strokes.size(); ++i) {
    Stroke& stroke = strokes[i];
    std::vector<float> gaps;
    for (const Sample probe :
         sample(stroke.points, std::max(2.0F, length(stroke.points) / kProbes))) {
      gaps.push_back(clearance(probe, {strokes.data(), i}, grid));
    }
    stroke.gap = std::max(1.0F, quantile(std::move(gaps), 0.5F));
    stroke.endless = is_endless(stroke.points, grid);
  }
}

}  // namespace vecdoom::art
