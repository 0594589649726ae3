#include "renderer/colormap_tint.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom::renderer {
namespace {

using Channels = std::array<double, 3>;

/// One palette colour under COLORMAP and under the other lump, each raised to full brightness.
struct HuePair {
  Channels usual;
  Channels mapped;
  double weight = 0;
};

std::vector<HuePair> sample_hues(const wad::Resources& resources, Name lump) {
  const auto peak = [](Rgb color) -> double {
    return std::max({color.red, color.green, color.blue});
  };
  const auto hue = [&](Rgb color) {
    return Channels{color.red / peak(color), color.green / peak(color), color.blue / peak(color)};
  };
  std::vector<HuePair> pairs;
  // A fog changes little in the brightest map, so darker ones count as well.
  for (const int number : {0, 8, 16, 24}) {
    const wad::Colormap usual_map = resources.colormap(number);
    const wad::Colormap other_map = resources.colormaps().get(lump, number);
    for (size_t i = 0; i < usual_map.size(); ++i) {
      const Rgb usual = resources.palette()[usual_map[i]];
      const Rgb mapped = resources.palette()[other_map[i]];
      // The palette's dark colours have little hue to speak of.
      const double weight = std::min(peak(usual), peak(mapped));
      if (weight > 0) pairs.push_back({hue(usual), hue(mapped), weight});
    }
  }
  return pairs;
}

}  // namespace

/// Fits mapped = (1 - strength) * usual + strength * colour by least squares.
Tint tint_of_colormap(const wad::Resources& resources, Name lump) {
  const std::vector<HuePair> pairs = sample_hues(resources, lump);
  double total = 0;
  for (const HuePair& pair : pairs) total += pair.weight;
  HuePair mean{};
  for (const HuePair& pair : pairs) {
    for (size_t c = 0; c < mean.usual.size(); ++c) {
      mean.usual[c] += pair.usual[c] * pair.weight / total;
      mean.mapped[c] += pair.mapped[c] * pair.weight / total;
    }
  }
  double variance = 0;
  double covariance = 0;
  for (const HuePair& pair : pairs) {
    for (size_t c = 0; c < mean.usual.size(); ++c) {
      const double deviation = pair.usual[c] - mean.usual[c];
      variance += pair.weight * deviation * deviation;
      covariance += pair.weight * deviation * (pair.mapped[c] - mean.mapped[c]);
    }
  }
  constexpr double kFaintest = 0.02;
  const double kept = variance > 0 ? std::clamp(covariance / variance, 0.0, 1.0) : 1;
  if (1 - kept < kFaintest) return {};

  Channels color{};
  for (size_t c = 0; c < color.size(); ++c) {
    color[c] = std::max(mean.mapped[c] - kept * mean.usual[c], 0.0);
  }
  const double peak = std::ranges::max(color);
  if (peak == 0) return {};
  const auto byte = [](double part) { return static_cast<uint8_t>(std::lround(255 * part)); };
  return {{byte(color[0] / peak), byte(color[1] / peak), byte(color[2] / peak)}, byte(1 - kept)};
}

}  // namespace vecdoom::renderer
