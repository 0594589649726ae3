#include "assets/art/tracer/engraving/tone.hpp"

#include "assets/art/tracer/color.hpp"

namespace vecdoom::art {

namespace {

/// From 0 to 1. A deep blue or red counts nearly as much as a grey.
ScalarMap brightness_of(const Raster& raster) {
  return tabulate<float>(raster.grid, [&](Cell cell) {
    const Rgb color = raster.colors[cell];
    const float mean = (color.red + color.green + color.blue) / 3.0F;
    return std::max(0.6F * peak_of(color) + 0.4F * mean, 0.95F * chroma_of(color)) / 255;
  });
}

/// From 0 for the picture's median colour to 1 for one that is clearly another.
ScalarMap salience_of(const Raster& raster) {
  constexpr float kClearDifference = 60;
  ScalarMap salience(raster.grid);
  for (const ScalarMap& tone : raster.tones) {
    const float median = quantile(tone.values, 0.5F);
    for_each_cell(raster.grid, [&](Cell cell) {
      salience[cell] =
          std::min(salience[cell] + std::abs(tone[cell] - median) / kClearDifference, 1.0F);
    });
  }
  return blur(salience, 1);
}

}  // namespace

ScalarMap tone_of(const Raster& raster, const ToneCurve& curve) {
  const ScalarMap salience = curve.background < 1 ? salience_of(raster) : ScalarMap(raster.grid, 1);
  const ScalarMap light = brightness_of(raster);
  const ScalarMap around = blur(light, 2);
  const ScalarMap squared_detail = tabulate<float>(raster.grid, [&](Cell cell) {
    return (light[cell] - around[cell]) * (light[cell] - around[cell]);
  });
  const ScalarMap local_variance = blur(squared_detail, 3);

  std::vector<float> lights;
  float variance = 0;
  for_each_cell(raster.grid, [&](Cell cell) {
    if (!raster.opaque[cell]) return;
    lights.push_back(light[cell]);
    variance += squared_detail[cell];
  });
  const float deviation = std::sqrt(variance / (lights.size() + 1e-3F));
  constexpr float kDimmestWhite = 0.15F;
  const float white = std::max(quantile(std::move(lights), 0.92F), kDimmestWhite);

  const ScalarMap widely_around = curve.most_lift > 1 ? blur(around, 3) : around;

  return enlarged(tabulate<float>(raster.grid, [&](Cell cell) {
    // The constant keeps the grain of a smooth area from being taken for form.
    const float spread = (std::sqrt(local_variance[cell]) + deviation) / 2 + 0.02F;
    const float local_white =
        std::clamp(2.6F * widely_around[cell], white / curve.most_lift, white);
    const float broad = std::min(std::lerp(light[cell], around[cell], 0.5F) / local_white, 1.2F);
    const float vivid = std::min(chroma_of(raster.colors[cell]) / 128.0F, 1.0F);
    const float tone = curve.local_contrast * (light[cell] - around[cell]) / spread +
                       0.72F * std::pow(broad, 0.6F) + 0.3F * vivid * std::max(1 - broad, 0.0F);
    return tone * std::lerp(curve.background, 1.0F, salience[cell]);
  }));
}

}  // namespace vecdoom::art
