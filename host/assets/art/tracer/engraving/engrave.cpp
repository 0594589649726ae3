#include "assets/art/tracer/engraving/engrave.hpp"

#include "assets/art/tracer/engraving/ranking.hpp"
#include "assets/art/tracer/engraving/segmentation.hpp"
#include "assets/art/tracer/engraving/streamlines.hpp"

namespace vecdoom::art {
namespace {

float peak_in(const Light& light) {
  return std::ranges::max(light);
}

/// The picture's colour at a point, as bright as its tone.
Light light_at(const Raster& raster, const ScalarMap& tone, TexelPoint at) {
  const Rgb color = raster.colors[cell_of(at)];
  constexpr float kBlack = 6;  // has no colour to speak of
  const float scale =
      std::clamp(interpolate(tone, at * kEnlargement), 0.0F, 1.15F) / (peak_of(color) + kBlack);
  return {(color.red + kBlack) * scale, (color.green + kBlack) * scale,
          (color.blue + kBlack) * scale};
}

/// One stroke for each run of chords that join and are alike in colour.
void add_chords(std::vector<Stroke>& strokes, const Path& dense, std::span<const Chord> chords,
                const EngravingStyle& style) {
  const auto continues = [](const Chord& first, const Chord& before, const Chord& next) {
    return next.first == before.last &&
           std::ranges::equal(first.light, next.light,
                              [](float a, float b) { return std::abs(a - b) < 0.13F; });
  };
  for (size_t first = 0, end = 1; first < chords.size(); first = end++) {
    while (end < chords.size() && continues(chords[first], chords[end - 1], chords[end])) ++end;
    Path points{dense[chords[first].first]};
    Light light{};
    for (const Chord& chord : chords.subspan(first, end - first)) {
      points.push_back(dense[chord.last]);
      const float share =
          float(chord.last - chord.first) / (chords[end - 1].last - chords[first].first);
      for (size_t channel = 0; channel < 3; ++channel)
        light[channel] += share * chord.light[channel];
    }
    const float tone = std::clamp(peak_in(light), 0.01F, 1.0F);
    const auto level = [&](float part) {
      return static_cast<uint8_t>(255 * part / std::max(peak_in(light), tone));
    };
    strokes.push_back(
        {.points = std::move(points),
         .color = line_color({level(light[0]), level(light[1]), level(light[2])}, style.grey),
         .brightness = style.brightest * std::lerp(0.04F, 1.0F, std::pow(tone, 1.15F)),
         .weight = style.weight,
         .shading = true});
  }
}

}  // namespace

std::vector<Stroke> engrave(const Raster& raster, const Mask& area, const EngravingStyle& style) {
  const ScalarMap tone = tone_of(raster, style.tone);
  const FlowField flow(raster, style.smoothing, style.may_snap);
  std::vector<Stroke> strokes;
  std::vector<Light> lights;
  for (const Path& dense : find_streamlines(flow, tone, area, style.spacing, style.darkest)) {
    lights.clear();
    for (const TexelPoint at : dense) lights.push_back(light_at(raster, tone, at));
    add_chords(strokes, dense, best_chords(dense, lights, style.cost_of_segment), style);
  }
  return evenly_ranked(std::move(strokes), raster.grid, style.most_segments);
}

}  // namespace vecdoom::art
