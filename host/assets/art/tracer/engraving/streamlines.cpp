#include "assets/art/tracer/engraving/streamlines.hpp"

namespace vecdoom::art {
namespace {

/// Jobard and Lefer's evenly spaced streamlines, seeded by tone.
class StreamlinePlacer {
 public:
  StreamlinePlacer(const FlowField& flow, const ScalarMap& tone, const Mask& area, float spacing,
                   float darkest)
      : flow_(flow),
        tone_(tone),
        area_(area),
        spacing_(spacing),
        darkest_(darkest),
        cells_per_texel_(spacing < 2 ? 4 : 2),
        clearance_(area.grid.scaled(cells_per_texel_), INFINITY) {}

  /// Adds the streamline through `seed`, if there is room for one.
  void try_seed(TexelPoint seed, std::vector<Path>& lines) {
    if (!is_free(seed, spacing_for(tone_at(seed)))) return;
    const TexelPoint heading = flow_.direction(seed, {1, 0});
    Path path{seed + toward_ridge(seed, heading)};
    extend(path, heading * -1);
    std::ranges::reverse(path);
    extend(path, heading);
    // Only a glint may be short.
    if (path.size() < (tone_at(seed) > 0.9F ? 3 : 4)) return;
    for (const TexelPoint point : path) occupy(point);
    lines.push_back(std::move(path));
  }

 private:
  float tone_at(TexelPoint at) const { return interpolate(tone_, at * kEnlargement); }

  /// Lines lie closer where the picture is brighter, which gives it volume.
  float spacing_for(float tone) const {
    return spacing_ * std::clamp(1.32F - 0.92F * tone, 0.4F, 1.0F);
  }

  bool is_free(TexelPoint at, float room) const {
    return clearance_[cell_of(at * cells_per_texel_)] >= room * room && is_set(area_, cell_of(at));
  }

  /// The way to the crest of a highlight that runs along `heading`, if one is near.
  TexelPoint toward_ridge(TexelPoint at, TexelPoint heading) const {
    const TexelPoint side = perpendicular(heading) * 0.5F;
    const float left = tone_at(at - side);
    const float right = tone_at(at + side);
    const float bulge = 2 * tone_at(at) - left - right;
    if (bulge < 0.04F || std::abs(right - left) > 2.5F * bulge) return {};
    return side * ((right - left) / (2 * bulge));
  }

  void extend(Path& path, TexelPoint heading) const {
    constexpr int kMostSteps = 96;
    float turned = 0;
    for (int step = 0; step < kMostSteps && std::abs(turned) < 3; ++step) {
      const TexelPoint next =
          flow_.direction(path.back() + heading * (kStreamlineStep / 2), heading);
      if (dot(next, heading) < 0.75F) return;
      turned += cross(heading, next);
      heading = next;
      TexelPoint at = path.back() + heading * kStreamlineStep;
      if (heading.u != 0 && heading.v != 0) at = at + toward_ridge(at, heading) * 0.15F;
      const float tone = tone_at(at);
      if (tone < darkest_ || !is_free(at, 0.7F * spacing_for(tone))) return;
      path.push_back(at);
    }
  }

  void occupy(TexelPoint point) {
    const Cell first = cell_of((point - TexelPoint{spacing_, spacing_}) * cells_per_texel_);
    const Cell last = cell_of((point + TexelPoint{spacing_, spacing_}) * cells_per_texel_);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const TexelPoint offset = Cell{x, y}.centre() * (1.0F / cells_per_texel_) - point;
        float& least = clearance_[{x, y}];
        least = std::min(least, dot(offset, offset));
      }
    }
  }

  const FlowField& flow_;
  const ScalarMap& tone_;
  const Mask& area_;
  float spacing_;
  float darkest_;
  int cells_per_texel_;
  ScalarMap clearance_;  // the squared distance to the nearest line, in texels
};

}  // namespace

std::vector<Path> find_streamlines(const FlowField& flow, const ScalarMap& tone, const Mask& area,
                                   float spacing, float darkest) {
  // Sorting by tone to one part in 64 is one pass, and leaves equal seeds in the order of rows.
  std::array<std::vector<TexelPoint>, 96> seeds;
  for_each_cell(tone.grid, [&](Cell cell) {
    const TexelPoint at = cell.centre() * (1.0F / kEnlargement);
    if (tone[cell] < darkest + 0.08F || !area[cell_of(at)]) return;
    seeds[std::clamp<int>(seeds.size() - tone[cell] * 64, 0, seeds.size() - 1)].push_back(at);
  });
  StreamlinePlacer placer(flow, tone, area, spacing, darkest);
  std::vector<Path> lines;
  for (const std::vector<TexelPoint>& equals : seeds) {
    for (const TexelPoint seed : equals) placer.try_seed(seed, lines);
  }
  return lines;
}

}  // namespace vecdoom::art
