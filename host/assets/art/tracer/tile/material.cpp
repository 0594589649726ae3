#include "assets/art/tracer/tile/material.hpp"

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/geometry/network.hpp"

namespace vecdoom::art {
namespace {

/// The local direction of a surface's streaks, with its angle doubled.
class Flow {
 public:
  explicit Flow(const LineResponse& response) {
    const auto part = [&](float TexelPoint::*axis) {
      const auto weighted = [&](Cell cell) {
        return response.heading[cell].*axis * response.strength[cell];
      };
      return blur(tabulate<float>(response.strength.grid, weighted), 2.4F);
    };
    parts_ = {part(&TexelPoint::u), part(&TexelPoint::v)};
    float total = 1e-3F;
    for_each_cell(response.strength.grid, [&](Cell cell) {
      overall_ = overall_ + TexelPoint{parts_[0][cell], parts_[1][cell]};
      total += response.strength[cell];
    });
    coherence_ = norm(overall_) / total;
    overall_ = overall_ * (1.0F / response.strength.values.size());
  }

  /// 1 if all streaks are parallel, and 0 if no direction is preferred.
  float coherence() const { return coherence_; }

  /// A dense path along the streaks, `reach` texels each way from `seed`.
  Path streamline(TexelPoint seed, int reach) const {
    Path path{seed};
    for (const float sense : {1.0F, -1.0F}) {
      std::ranges::reverse(path);
      TexelPoint step = direction(seed) * sense;
      for (int i = 0; i < reach; ++i) {
        const TexelPoint next = direction(path.back() + step * 0.5F);
        if (std::abs(dot(next, step)) < 0.8F) break;
        step = dot(next, step) < 0 ? next * -1 : next;
        path.push_back(path.back() + step);
      }
    }
    return path;
  }

 private:
  TexelPoint direction(TexelPoint at) const {
    const TexelPoint doubled =
        TexelPoint{interpolate(parts_[0], at), interpolate(parts_[1], at)} + overall_ * 0.3F;
    const float angle = std::atan2(doubled.v, doubled.u) / 2;
    return {std::cos(angle), std::sin(angle)};
  }

  std::array<ScalarMap, 2> parts_;
  TexelPoint overall_;
  float coherence_ = 0;
};

/// Streamlines from the strongest places first, each stopping `spacing` short of the others.
std::vector<Candidate> streaks(const LineResponse& response, const Flow& flow, int reach,
                               int spacing) {
  const TexelGrid grid = response.strength.grid;
  std::vector<Cell> seeds;
  for_each_cell(grid, [&](Cell cell) {
    if (cell.x % 2 == 0 && cell.y % 2 == 0) seeds.push_back(cell);
  });
  std::ranges::stable_sort(seeds, std::greater{},
                           [&](Cell cell) { return response.strength[cell]; });

  Mask taken(grid);
  std::vector<Candidate> candidates;
  for (const Cell seed : seeds) {
    if (taken[seed]) continue;
    Path path = flow.streamline(seed.centre(), reach);
    const auto is_taken = [&](TexelPoint point) { return taken[cell_of(point)] != 0; };
    path.erase(std::find_if(std::ranges::find(path, seed.centre()), path.end(), is_taken),
               path.end());
    path.erase(path.begin(), std::find_if(path.rbegin(), path.rend(), is_taken).base());
    if (std::ssize(path) <= reach * 2 / 3) continue;
    for (const auto [at, along] : sample(path, 2)) {
      for_each_cell({{2 * spacing + 1, 2 * spacing + 1}}, [&, centre = cell_of(at)](Cell corner) {
        const Cell offset = corner + Cell{-spacing, -spacing};
        if (offset.x * offset.x + offset.y * offset.y <= spacing * spacing)
          taken[centre + offset] = 1;
      });
    }
    candidates.push_back({simplify(path, 0.8F), response.strength[seed]});
  }
  return candidates;
}

/// How much darker each texel is than its surroundings, relative to the contrast thereabouts.
ScalarMap valleys_in(const ScalarMap& lightness, float sigma) {
  const ScalarMap near = blur(lightness, sigma);
  const ScalarMap far = blur(near, 1.3F * sigma);
  const ScalarMap contrast = blur(
      tabulate<float>(near.grid, [&](Cell cell) { return std::abs(far[cell] - near[cell]); }), 5);
  const float usual = quantile(contrast.values, 0.5F) + 1e-3F;
  return tabulate<float>(near.grid, [&](Cell cell) {
    return 2 * (far[cell] - near[cell]) / (usual + contrast[cell]);
  });
}

/// The joints between stones. Earth has none, and gets the cracks between its broad light patches.
std::vector<Candidate> cells_in(const Raster& raster, Use use) {
  constexpr float kClearJoint = 1.35F;
  constexpr float kFaintJoint = 0.9F;
  const float area = raster.grid.size.area();
  const float most_length = area / (use == Use::flat ? 6.5F : 5.5F);
  ScalarMap depth = valleys_in(raster.lightness(), 1.4F);
  std::vector<Arc> joints = find_cells(depth, kClearJoint, most_length);
  float total = 0;
  for (const Arc& joint : joints) total += length(joint.points);
  if (total < area / 16) {
    depth = valleys_in(raster.lightness(), use == Use::flat ? 4.2F : 4.6F);
    joints = find_cells(depth, -10, area);
  } else if (total > area / 11) {
    joints =
        find_cells(depth, kFaintJoint, most_length);  // among so many, faint joints are real too
  }
  for (Arc& joint : joints) joint.points = simplify(smooth(smooth(joint.points)), 2.2F);
  std::vector<Candidate> candidates;
  for (const Path& path : chain(contract(std::move(joints), 4.5F), 0.2F))
    candidates.push_back({simplify(path, 1.1F), 1});
  return candidates;
}

}  // namespace

std::vector<Candidate> suggest_material(Use use, const Raster& raster,
                                        const LineResponse& response) {
  const Flow flow(response);
  const float roughness = quantile(response.strength.values, 0.5F);
  const Rgb color = overall_color(raster);
  const bool is_flat = use == Use::flat;
  const bool is_colorful = chroma_of(color) > 0.2F * peak_of(color);
  const bool is_grass = is_colorful && color.green >= std::max(color.red, color.blue);
  const bool is_pale = chroma_of(color) < 0.47F * peak_of(color);
  const float yellowness = float(color.green - color.blue) / std::max(chroma_of(color), 1);
  const bool is_earth =
      is_colorful && !is_grass && yellowness > 0.22F && yellowness < (is_pale ? 0.52F : 0.68F);
  if (flow.coherence() > (is_flat ? 0.25F : 0.42F) && roughness > 6)
    return streaks(response, flow, is_flat ? 16 : 20, 7);
  if (roughness > 12 || (is_flat && is_earth && roughness > 6)) return cells_in(raster, use);
  if (is_flat && is_grass) return streaks(response, flow, 3, 11);

  std::vector<Candidate> candidates = streaks(response, flow, 3, 20);
  for (Candidate& speck : candidates) speck.strength = 0.4F;
  if (is_flat) {
    const auto side = static_cast<float>(raster.grid.size.width);
    candidates.insert(candidates.begin(), {{{{0, 0}, {side, 0}}, 1}, {{{0, 0}, {0, side}}, 1}});
  }
  return candidates;
}

}  // namespace vecdoom::art
