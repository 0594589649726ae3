#include "art/ink.hpp"

#include <span>

namespace vecdoom::art {
namespace {

int peak_of(Rgb color) {
  return std::max({color.red, color.green, color.blue});
}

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
float clearance(Sample probe, std::span<const Stroke> strokes, Grid grid) {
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
  const float peak = peak_of(color) + 4.0F;
  if (std::min({color.red, color.green, color.blue}) + 4 > 0.84F * peak) return grey;
  // A thin line on black looks paler than a patch of the same colour.
  const auto deepen = [&](uint8_t channel) {
    return static_cast<uint8_t>(255 * std::pow((channel + 4) / peak, 1.25F));
  };
  const Hue hue = nearest_hue({deepen(color.red), deepen(color.green), deepen(color.blue)});
  return hue == Hue::white ? grey : hue;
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

void add_strokes(Drawing& drawing, const std::vector<Mark>& marks, const Raster& raster, Hue grey) {
  const Rgb overall = overall_color(raster);
  std::vector<float> strengths;
  strengths.reserve(marks.size());
  for (const Mark& mark : marks) strengths.push_back(mark.strength);
  const float strong = quantile(std::move(strengths), 0.8F);

  for (const Mark& mark : marks) {
    const Rgb color = color_along(raster, mark.points);
    const float contrast = std::min(1.0F, mark.strength / strong);
    const float lightness = std::min(1.0F, peak_of(color) / 150.0F);
    drawing.strokes.push_back(
        {.points = mark.points,
         .hue = tint_distance(color, overall) < 0.17F ? drawing.hue : hue_for(color, grey),
         .brightness = (0.35F + 0.65F * contrast) * (0.75F + 0.25F * lightness),
         .weight = 0.6F + 0.4F * contrast});
  }
}

void measure_strokes(std::vector<Stroke>& strokes, Grid grid) {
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
