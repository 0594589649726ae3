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

// The dimmest level must outlast the board's four bits a channel.
constexpr float kDimmestLevel = 0.1F;

uint8_t mix(uint8_t own, uint8_t tint, float strength, float brightness) {
  return static_cast<uint8_t>(
      std::lround(std::lerp(float(own), float(tint), strength) * brightness));
}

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

Palette display_palette(Tint tint) {
  const float strength = tint.strength / 255.0F;
  Palette palette{};
  size_t index = 1;
  for (const Rgb hue : kHueColors) {
    for (int level = 0; level < kLevelCount; ++level) {
      const float brightness = std::lerp(kDimmestLevel, 1.0F, level / (kLevelCount - 1.0F));
      palette[index++] = {mix(hue.red, tint.color.red, strength, brightness),
                          mix(hue.green, tint.color.green, strength, brightness),
                          mix(hue.blue, tint.color.blue, strength, brightness)};
    }
  }
  return palette;
}

}  // namespace vecdoom
