#include "assets/art/tracer/image/line_response.hpp"

namespace vecdoom::art {
namespace {

constexpr float kGrooveWeight = 1.45F;
constexpr float kRidgeWeight = 0.8F;

}  // namespace

LineResponse::LineResponse(const Tones& tones, float sigma)
    : strength(tones[0].grid), heading(tones[0].grid) {
  const Tones soft = {blur(tones[0], sigma), blur(tones[1], sigma), blur(tones[2], sigma)};
  const TexelGrid grid = strength.grid;
  for_each_cell(grid, [&](Cell cell) {
    const int left = grid.column(cell.x - 1);
    const int right = grid.column(cell.x + 1);
    const int above = grid.row(cell.y - 1) * grid.size.width;
    const int level = cell.y * grid.size.width;
    const int below = grid.row(cell.y + 1) * grid.size.width;

    // The eigenvalues of the Hessian are the curvatures across a groove and across a ridge.
    const std::vector<float>& light = soft[0].values;
    const float uu = light[level + left] + light[level + right] - 2 * light[level + cell.x];
    const float vv = light[above + cell.x] + light[below + cell.x] - 2 * light[level + cell.x];
    const float uv =
        (light[above + left] + light[below + right] - light[above + right] - light[below + left]) /
        4;
    const TexelPoint principal{(uu - vv) / 2, uv};
    const float groove = sigma * kGrooveWeight * (norm(principal) + (uu + vv) / 2);
    const float ridge = sigma * kRidgeWeight * (norm(principal) - (uu + vv) / 2);
    float energy = std::max(groove, ridge) * std::max(groove, ridge);
    TexelPoint across = unit(principal) * (groove > ridge ? energy : -energy);

    for (const ScalarMap& tone : soft) {
      const TexelPoint slope{(tone.values[level + right] - tone.values[level + left]) / 2,
                             (tone.values[below + cell.x] - tone.values[above + cell.x]) / 2};
      energy += dot(slope, slope);
      across = across + double_angle(slope);
    }
    strength.values[level + cell.x] = 2.5F * sigma * std::sqrt(energy);
    heading.values[level + cell.x] = across * (-1 / (energy + 1e-6F));
  });
}

float LineResponse::strength_along(const Path& dense, size_t point) const {
  const TexelPoint along = unit(direction_at(dense, point));
  const Cell cell = cell_of(dense[point]);
  TexelPoint line;
  for (const Cell corner : {Cell{0, 0}, Cell{-1, 0}, Cell{0, -1}, Cell{-1, -1}}) {
    line = line + heading[cell + corner] * strength[cell + corner];
  }
  const float total = interpolate(strength, dense[point]);
  return std::max(0.0F, 0.4F * total + 0.6F * dot(line, double_angle(along)) / 4);
}

float LineResponse::strength_along(const Path& dense) const {
  float total = 0;
  for (size_t point = 0; point < dense.size(); ++point) total += strength_along(dense, point);
  return total / dense.size();
}

void LineResponse::level_out(float sigma) {
  const ScalarMap around = blur(strength, sigma);
  const float usual = quantile(around.values, 0.5F) + 1;
  for (size_t i = 0; i < strength.values.size(); ++i) {
    strength.values[i] *= 2 * usual / (usual + around.values[i]);
  }
}

}  // namespace vecdoom::art
