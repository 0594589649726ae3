#include "assets/art/tracer/color.hpp"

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

}  // namespace

Rgb line_color(Rgb color, Rgb grey) {
  constexpr float kBoost = 1.2F;
  const float saturation = chroma_of(color) / (peak_of(color) + 4.0F);
  const float colorful = std::clamp((saturation - 0.08F) / 0.14F, 0.0F, 1.0F);
  const float depth =
      std::min(kBoost * saturation, std::max(saturation, 0.85F)) / std::max(chroma_of(color), 1);
  const auto level = [&](uint8_t Rgb::*channel) {
    return std::lerp(grey.*channel / 255.0F, 1 - depth * (peak_of(color) - color.*channel),
                     colorful);
  };
  const float red = level(&Rgb::red);
  const float green = level(&Rgb::green);
  const float blue = level(&Rgb::blue);
  // A line of pure blue or red is too dark to see, and takes a little white.
  const float pure_blue = std::max(blue - std::max(red, green), 0.0F);
  const float pure_red = std::max(red - std::max(green, blue), 0.0F);
  const auto byte = [](float value) { return static_cast<uint8_t>(255 * std::min(value, 1.0F)); };
  return at_full_brightness({byte(red + 0.24F * pure_blue),
                             byte(green + 0.34F * pure_blue + 0.12F * pure_red),
                             byte(blue + 0.1F * pure_red)});
}

Rgb at_full_brightness(Rgb color) {
  const int peak = peak_of(color);
  if (peak == 0) return kWhite;
  const auto raised = [&](uint8_t channel) { return static_cast<uint8_t>(channel * 255 / peak); };
  return {raised(color.red), raised(color.green), raised(color.blue)};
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

float mean_brightness(const Raster& raster) {
  float total = 0;
  for (size_t i = 0; i < raster.colors.values.size(); ++i) {
    if (raster.opaque.values[i]) total += intensity_of(raster.colors.values[i]);
  }
  return total / static_cast<float>(raster.colors.values.size());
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

Rgb color_in(const Raster& raster, const Component& region) {
  std::vector<Rgb> colors;
  for (const Cell cell : region) colors.push_back(raster.colors[cell]);
  return lit_color(std::move(colors));
}

void add_strokes(LineArt& line_art, const std::vector<Candidate>& candidates, const Raster& raster,
                 Rgb grey) {
  const Rgb overall = overall_color(raster);
  std::vector<float> strengths;
  strengths.reserve(candidates.size());
  for (const Candidate& candidate : candidates) strengths.push_back(candidate.strength);
  const float strong = quantile(std::move(strengths), 0.8F);

  for (const Candidate& candidate : candidates) {
    const Rgb color = color_along(raster, candidate.points);
    const float contrast = std::min(1.0F, candidate.strength / strong);
    const float lightness = std::min(1.0F, peak_of(color) / 150.0F);
    const float brightness = (0.4F + 0.6F * contrast) * (0.8F + 0.2F * lightness);
    line_art.strokes.push_back(
        {.points = candidate.points,
         .color = tint_distance(color, overall) < 0.17F ? line_art.color : line_color(color, grey),
         .brightness = brightness,
         .weight = 0.6F + 0.4F * contrast});
  }
}

}  // namespace vecdoom::art
