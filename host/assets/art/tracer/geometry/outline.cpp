#include "assets/art/tracer/geometry/outline.hpp"

#include <functional>

#include "assets/art/tracer/color.hpp"

namespace vecdoom::art {

OpaqueColumns shape_of(const Mask& mask) {
  OpaqueColumns shape(mask.grid.size.width);
  for_each_cell(mask.grid, [&](Cell cell) {
    if (!mask[cell]) return;
    std::vector<OpaqueRun>& runs = shape[cell.x];
    const auto y = static_cast<int16_t>(cell.y);
    if (runs.empty() || runs.back().bottom != y) runs.push_back({y, y});
    ++runs.back().bottom;
  });
  return shape;
}

OpaqueColumns shape_of(const std::vector<Path>& loops, Size size) {
  std::vector<std::vector<int16_t>> crossings(size.width);
  const auto texel = [](float position, int extent) {
    return static_cast<int>(std::clamp<float>(std::ceil(position - 0.5F), 0, extent));
  };
  for (const Path& loop : loops) {
    for (size_t i = 1; i < loop.size(); ++i) {
      const auto [left, right] = std::ranges::minmax(loop[i - 1], loop[i], {}, &TexelPoint::u);
      for (int x = texel(left.u, size.width); x < texel(right.u, size.width); ++x) {
        const float v = std::lerp(left.v, right.v, (x + 0.5F - left.u) / (right.u - left.u));
        crossings[x].push_back(static_cast<int16_t>(texel(v, size.height)));
      }
    }
  }
  OpaqueColumns shape;
  for (std::vector<int16_t>& rows : crossings) {
    std::ranges::sort(rows);
    std::vector<OpaqueRun>& runs = shape.emplace_back();
    for (size_t i = 1; i < rows.size(); i += 2) {
      if (rows[i - 1] < rows[i]) runs.push_back({rows[i - 1], rows[i]});
    }
  }
  return shape;
}

Outline outline_of(const Path& closed) {
  Outline outline;
  for (size_t i = 0; i + 1 < closed.size(); ++i) outline.push_back({.at = closed[i]});
  return outline;
}

void rank_points(Outline& outline) {
  const std::vector<float> ranks = significances(path_of(outline));
  for (size_t i = 0; i < outline.size(); ++i) outline[i].significance = ranks[i];
  // The first point goes when the second does, so that a small loop vanishes as a whole.
  outline[0].significance = 0;
  outline[0].significance = std::ranges::max(outline, {}, &OutlinePoint::significance).significance;
}

void color_outlines(LineArt& line_art, const Raster& raster) {
  if (line_art.outlines.empty()) return;
  // The wide blur keeps the colour from flickering along the outline, and weighting by brightness
  // keeps a dark rim from deciding it.
  const auto spread = [&](const auto& value_of) {
    const auto weighted = [&](Cell cell) {
      const float lightness = raster.lightness()[cell] + 1;
      return raster.opaque[cell] * lightness * lightness * value_of(raster.colors[cell]);
    };
    return blur(tabulate<float>(raster.grid, weighted), 1.6F);
  };
  const ScalarMap weights = spread([](Rgb) { return 1; });
  const std::array channels = {spread(std::mem_fn(&Rgb::red)), spread(std::mem_fn(&Rgb::green)),
                               spread(std::mem_fn(&Rgb::blue))};
  for (Outline& outline : line_art.outlines) {
    for (size_t i = 0; i < outline.size(); ++i) {
      const Cell middle = cell_of((outline[i].at + outline[(i + 1) % outline.size()].at) *
                                  (0.5F * raster.grid.size.width / line_art.size.width));
      const auto level = [&](const ScalarMap& channel) {
        constexpr float kBlack = 16;  // has no colour to speak of
        return static_cast<uint8_t>((channel[middle] / (weights[middle] + 1e-3F) + kBlack) * 255 /
                                    (256 + kBlack));
      };
      outline[i].color = line_color({level(channels[0]), level(channels[1]), level(channels[2])});
    }
  }
}

std::vector<Stroke> strokes_of(const std::vector<Outline>& outlines) {
  std::vector<Stroke> strokes;
  for (const Outline& outline : outlines) {
    for (size_t i = 0; i < outline.size(); ++i) {
      if (i == 0 || outline[i].color != strokes.back().color) {
        strokes.push_back({.points = {outline[i].at}, .color = outline[i].color});
      }
      strokes.back().points.push_back(outline[(i + 1) % outline.size()].at);
    }
  }
  return strokes;
}

Path path_of(const Outline& outline) {
  Path path;
  for (const OutlinePoint& point : outline) path.push_back(point.at);
  path.push_back(path.front());
  return path;
}

}  // namespace vecdoom::art
