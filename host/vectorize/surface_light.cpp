#include "vectorize/surface_light.hpp"

#include <ranges>

#include "vectorize/pattern.hpp"

namespace vecdoom::vectorize {
namespace {

/// The share of the screen that the strokes light, where a texel is `scale` pixels across and a
/// line is one pixel wide. Lamps are left out: they are lit apart, and must not dim their wall.
float cover_at(float scale, std::span<const MeasuredStroke> strokes, int texels) {
  float lit = 0;
  for (const MeasuredStroke& measured : strokes) {
    const float merit = scale * (measured.stroke->endless ? measured.gap : measured.side());
    if (merit <= rank::kFaintest || measured.stroke->accent) continue;
    const float grown = least((merit - rank::kFaintest) / (rank::kFull - rank::kFaintest), 1);
    lit += measured.drawn_length * measured.stroke->brightness * (0.2F + 0.8F * grown);
  }
  return lit / (scale * static_cast<float>(std::max(texels, 1)));
}

}  // namespace

Exposure::Exposure(std::span<const MeasuredStroke> strokes, int texels, float lightness) {
  constexpr float kGain = 0.86F;
  constexpr float kLeastCover = 0.016F;  // or the first stroke to show would carry all the light
  // A surface that is seen at a slant shows some strokes sooner than its texels' area would say. So
  // the cover of the next larger size counts too, or those strokes would flare as they appear.
  constexpr float kShareOfNext = 0.65F;
  float area = 2 * kMostArea;
  float cover = 0;
  for (float& gain : std::views::reverse(gains_)) {
    cover = most(cover_at(std::sqrt(area), strokes, texels), kShareOfNext * cover);
    gain = kGain * lightness / (cover + kLeastCover);
    area /= 2;
  }
}

}  // namespace vecdoom::vectorize
