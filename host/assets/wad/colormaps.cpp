#include "assets/wad/colormaps.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom::wad {
namespace {

/// Some WADs leave out the last map, which Doom never uses.
std::vector<uint8_t> read_usual_maps(const Archive& archive) {
  const Bytes maps =
      LumpReader(archive.require(Name("COLORMAP"))).take((kColormapCount - 1) * Colormap::extent);
  std::vector<uint8_t> all(maps.begin(), maps.end());
  all.resize(kColormapCount * Colormap::extent);
  return all;
}

/// Boom's WATERMAP is close to COLORMAP with half the red, and half as much again green and blue.
std::vector<uint8_t> seen_under_water(std::vector<uint8_t> maps, const Palette& palette) {
  std::array<uint8_t, Colormap::extent> wet{};
  std::ranges::transform(palette, wet.begin(), [&](Rgb color) {
    return nearest_index(palette, 0.5F * color.red, std::min(1.5F * color.green, 255.0F),
                         std::min(1.5F * color.blue, 255.0F));
  });
  for (uint8_t& index : maps) index = wet[index];
  return maps;
}

}  // namespace

uint8_t nearest_index(const Palette& palette, float red, float green, float blue) {
  const auto squared = [](float value) { return value * value; };
  float least = INFINITY;
  size_t nearest = 0;
  for (size_t i = 0; i < palette.size(); ++i) {
    const float distance = squared(palette[i].red - red) + squared(palette[i].green - green) +
                           squared(palette[i].blue - blue);
    if (distance <= least) {  // of equal colours Boom takes the last
      least = distance;
      nearest = i;
    }
  }
  return static_cast<uint8_t>(nearest);
}

Colormaps::Colormaps(const Archive& archive, const Palette& palette)
    : usual_(read_usual_maps(archive)), under_water_(seen_under_water(usual_, palette)) {
  others_[Name("WATERMAP")] = under_water_;
  for (const Lump& lump : archive.colormaps()) others_[lump.name] = lump.bytes;
}

Colormap Colormaps::get(Name lump, int number) const {
  const size_t start = number * Colormap::extent;
  const auto other = lump.empty() ? others_.end() : others_.find(lump);
  const bool has_map = other != others_.end() && start + Colormap::extent <= other->second.size();
  return (has_map ? other->second : Bytes(usual_)).subspan(start).first<Colormap::extent>();
}

}  // namespace vecdoom::wad
