#include "assets/art/tracer/image/raster.hpp"

namespace vecdoom::art {
namespace {

std::array<float, 3> tones_of(Rgb color) {
  static const std::array<float, 256> lifted = [] {
    std::array<float, 256> table{};
    for (size_t i = 0; i < table.size(); ++i) table[i] = 255 * std::pow(i / 255.0F, 0.6F);
    return table;
  }();
  const float red = lifted[color.red];
  const float green = lifted[color.green];
  const float blue = lifted[color.blue];
  const float luma = 0.3F * red + 0.59F * green + 0.11F * blue;
  return {(luma + std::max({red, green, blue})) / 2, 0.6F * (red - green),
          0.45F * (blue - (red + green) / 2)};
}

/// Gives each texel that is not `known` the colour of the nearest one that is.
void bleed(TexelMap<Rgb>& colors, Mask known) {
  std::vector<Cell> front;
  for_each_cell(known.grid, [&](Cell cell) {
    if (known[cell]) front.push_back(cell);
  });
  for (size_t i = 0; i < front.size() && front.size() < known.values.size(); ++i) {
    for (size_t side = 0; side < kNeighbours.size(); side += 2) {
      const Cell next = front[i] + kNeighbours[side];
      if (known[next]) continue;
      known[next] = 1;
      colors[next] = colors[front[i]];
      front.push_back(next);
    }
  }
}

wad::Image resized(const wad::Image& image, Size size) {
  wad::Image result(size);
  for_each_cell({size}, [&](Cell cell) {
    result.at(cell.x, cell.y) =
        image.at(cell.x * image.size.width / size.width, cell.y * image.size.height / size.height);
  });
  return result;
}

}  // namespace

Raster::Raster(const wad::Image& image, const Palette& palette, TexelGrid shape)
    : grid(shape),
      opaque(shape),
      colors(shape),
      tones{ScalarMap(shape), ScalarMap(shape), ScalarMap(shape)} {
  for (size_t i = 0; i < image.pixels.size(); ++i) {
    opaque.values[i] = image.pixels[i].opaque;
    colors.values[i] = palette[image.pixels[i].index];
  }
  bleed(colors, opaque);
  for (size_t i = 0; i < colors.values.size(); ++i) {
    const std::array<float, 3> own = tones_of(colors.values[i]);
    for (size_t tone = 0; tone < own.size(); ++tone) tones[tone].values[i] = own[tone];
  }
}

Raster raster_for(Use use, const wad::Image& image, const Palette& palette) {
  constexpr int kLargestArea = 1024 * 128;
  Size size = image.size;
  while (size.area() > kLargestArea) size = {(size.width + 1) / 2, (size.height + 1) / 2};
  return {resized(image, size), palette, grid_for(use, size)};
}

float grain_of(const ScalarMap& lightness) {
  // Along a level or upright line, one of the two differences is small.
  ScalarMap steps = tabulate<float>(lightness.grid, [&](Cell cell) {
    const auto step = [&](Cell offset) {
      return std::abs(lightness[cell + offset] - lightness[cell]);
    };
    return std::min(step({1, 0}) + step({-1, 0}), step({0, 1}) + step({0, -1})) / 2;
  });
  float total = 0;
  for (const float step : steps.values) total += step;
  const float mean = total / steps.values.size();
  return (mean + quantile(std::move(steps.values), 0.5F)) / 2;
}

}  // namespace vecdoom::art
