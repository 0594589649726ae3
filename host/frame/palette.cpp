#include "frame/palette.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom {
namespace {

constexpr std::array<Rgb, kHueCount> kHueColors = {{
    {255, 255, 255},  // white
    {160, 196, 255},  // steel
    {72, 96, 255},    // blue
    {64, 224, 255},   // cyan
    {80, 255, 64},    // green
    {200, 255, 120},  // olive
    {255, 236, 48},   // yellow
    {255, 236, 180},  // cream
    {255, 196, 128},  // tan
    {255, 136, 24},   // orange
    {255, 156, 84},   // brown
    {255, 40, 32},    // red
    {255, 132, 140},  // pink
    {216, 96, 255},   // violet
    {128, 255, 200},  // teal
}};

}  // namespace

Rgb color_of(Hue hue) {
  return kHueColors[static_cast<size_t>(hue)];
}

Hue nearest_hue(Rgb color) {
  const int peak = std::max({color.red, color.green, color.blue});
  if (peak == 0) return Hue::white;
  const auto distance = [&](Rgb hue) {
    const int red = color.red * 255 / peak - hue.red;
    const int green = color.green * 255 / peak - hue.green;
    const int blue = color.blue * 255 / peak - hue.blue;
    return red * red + green * green + blue * blue;
  };
  return static_cast<Hue>(std::ranges::min_element(kHueColors, {}, distance) - kHueColors.begin());
}

Rgb lit(Rgb color, Tint tint, float brightness) {
  const float strength = tint.strength / 255.0F;
  const auto mix = [&](float own, float wash) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
    return static_cast<uint8_t>((own + (wash - own) * strength) * brightness + 0.5F);
  };
  return {mix(color.red, tint.color.red), mix(color.green, tint.color.green),
          mix(color.blue, tint.color.blue)};
}

Palette display_palette(Tint tint) {
  Palette palette{};
  size_t index = 1;
  for (const Rgb hue : kHueColors) {
    for (int level = 0; level < kLevelCount; ++level) {
      palette[index++] =
          lit(hue, tint, std::lerp(kDimmestLevel, 1.0F, level / (kLevelCount - 1.0F)));
    }
  }
  return palette;
}

}  // namespace vecdoom
