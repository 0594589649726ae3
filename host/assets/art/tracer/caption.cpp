#include "assets/art/tracer/caption.hpp"

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/finalize.hpp"
#include "assets/art/tracer/geometry/network.hpp"

namespace vecdoom::art {
namespace {

/// The faces of letters, without their dark rims. Lettering is often shaded from top to bottom,
/// so each row has its own threshold, between the rim's brightness and the faces'.
Mask faces_of(const wad::Image& image, const Palette& palette) {
  const TexelGrid grid{image.size};
  const auto opaque = [&](Cell cell) {
    return image.size.contains(cell.x, cell.y) && image.at(cell.x, cell.y).opaque;
  };
  const auto brightness = [&](Cell cell) {
    return static_cast<float>(peak_of(palette[image.at(cell.x, cell.y).index]));
  };
  std::vector<std::vector<float>> rims(image.size.height);
  std::vector<std::vector<float>> insides(image.size.height);
  for_each_cell(grid, [&](Cell cell) {
    if (!opaque(cell)) return;
    const bool inside = opaque({cell.x - 1, cell.y}) && opaque({cell.x + 1, cell.y}) &&
                        opaque({cell.x, cell.y - 1}) && opaque({cell.x, cell.y + 1});
    (inside ? insides : rims)[cell.y].push_back(brightness(cell));
  });
  // Letters on a plate are what differs from the plate's edge.
  if (std::ranges::all_of(image.pixels, &wad::Texel::opaque)) {
    const float plate = quantile(rims[0], 0.5F);
    float most = 0;
    for_each_cell(grid,
                  [&](Cell cell) { most = std::max(most, std::abs(brightness(cell) - plate)); });
    return tabulate<uint8_t>(
        grid, [&](Cell cell) { return std::abs(brightness(cell) - plate) >= most / 2; });
  }
  const auto is_outlined = [&] {
    float rim = 0;
    float inside = 0;
    for (int y = 0; y < image.size.height; ++y) {
      if (insides[y].empty()) continue;
      rim += quantile(rims[y], 0.5F);
      inside += quantile(insides[y], 0.5F);
    }
    return inside > 1.2F * rim;
  };
  std::vector<float> thresholds(image.size.height, 0);
  if (is_outlined()) {
    for (int y = 0; y < image.size.height; ++y) {
      const float rim = quantile(rims[y], 0.5F);
      thresholds[y] = insides[y].empty() ? 256 : std::lerp(rim, quantile(insides[y], 0.6F), 0.4F);
    }
  }
  return tabulate<uint8_t>(
      grid, [&](Cell cell) { return opaque(cell) && brightness(cell) >= thresholds[cell.y]; });
}

}  // namespace

LineArt trace_caption(const wad::Image& image, const Palette& palette) {
  if (image.pixels.empty()) return {image.size};
  LineArt line_art{image.size, line_color(overall_color(raster_for(Use::picture, image, palette)))};
  const Mask faces = faces_of(image, palette);
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      const int start = x;
      while (x < image.size.width && faces[Cell{x, y}] != 0) ++x;
      if (x == start) continue;
      const float v = static_cast<float>(y) + 0.5F;
      line_art.strokes.push_back({{{start + 0.125F, v}, {x - 0.125F, v}}, line_art.color});
    }
  }
  finalize(line_art, Use::picture);
  return line_art;
}

}  // namespace vecdoom::art
