#include "assets/art/tracer/image/field.hpp"

namespace vecdoom::art {
namespace {

std::vector<float> gaussian_kernel(float sigma) {
  const int radius = static_cast<int>(std::ceil(2.5F * sigma));
  std::vector<float> kernel;
  float total = 0;
  for (int i = -radius; i <= radius; ++i) {
    total += kernel.emplace_back(std::exp(-0.5F * i * i / (sigma * sigma)));
  }
  for (float& weight : kernel) weight /= total;
  return kernel;
}

void add_scaled(float* __restrict sums, const float* __restrict values, float weight, int count) {
  // At -O2, GCC vectorizes only a loop whose length it knows.
  constexpr int kBlock = 4;
  int i = 0;
  for (; i + kBlock <= count; i += kBlock) {
    for (int lane = 0; lane < kBlock; ++lane) sums[i + lane] += weight * values[i + lane];
  }
  for (; i < count; ++i) sums[i] += weight * values[i];
}

/// Spreads `value` to the neighbours of every cell that holds it.
Mask spread(Mask mask, int steps, uint8_t value) {
  for (int step = 0; step < steps; ++step) {
    const Mask before = mask;
    for_each_cell(mask.grid, [&](Cell cell) {
      if (before[cell] != value) return;
      for (const Cell offset : kNeighbours) mask[cell + offset] = value;
    });
  }
  return mask;
}

}  // namespace

float interpolate(const ScalarMap& field, TexelPoint point) {
  const Cell cell = cell_of(point - TexelPoint{0.5F, 0.5F});
  const TexelPoint part = point - cell.centre();
  const auto across = [&](int y) {
    return field[{cell.x, y}] * (1 - part.u) + field[{cell.x + 1, y}] * part.u;
  };
  return across(cell.y) * (1 - part.v) + across(cell.y + 1) * part.v;
}

ScalarMap blur(const ScalarMap& field, float sigma) {
  const std::vector<float> kernel = gaussian_kernel(sigma);
  const int taps = static_cast<int>(kernel.size());
  const int width = field.grid.size.width;
  ScalarMap result(field.grid);
  std::vector<float> row(width + taps);
  for (int y = 0; y < field.grid.size.height; ++y) {
    // Blur down into the middle of a padded row, then fill the padding and blur across.
    float* const middle = &row[taps / 2];
    std::ranges::fill(row, 0);
    for (int i = 0; i < taps; ++i)
      add_scaled(middle, &field[{0, y + i - taps / 2}], kernel[i], width);
    for (int i = 1; i <= taps / 2; ++i) {
      middle[-i] = middle[field.grid.column(-i)];
      middle[width - 1 + i] = middle[field.grid.column(width - 1 + i)];
    }
    for (int i = 0; i < taps; ++i) add_scaled(&result[{0, y}], &row[i], kernel[i], width);
  }
  return result;
}

ScalarMap enlarged(const ScalarMap& field) {
  const auto doubled_down = [](const ScalarMap& map) {
    // Catmull and Rom's weights, a quarter of a texel from the second tap.
    constexpr std::array kWeights = {-9 / 128.0F, 111 / 128.0F, 29 / 128.0F, -3 / 128.0F};
    TexelGrid grid = map.grid;
    grid.size.height *= kEnlargement;
    ScalarMap result(grid);
    for (int y = 0; y < grid.size.height; ++y) {
      const int toward = y % 2 == 0 ? -1 : 1;
      for (int tap = 0; tap < std::ssize(kWeights); ++tap)
        add_scaled(&result[{0, y}], &map[{0, y / 2 + (tap - 1) * toward}], kWeights[tap],
                   grid.size.width);
    }
    return result;
  };
  return doubled_down(transpose(doubled_down(transpose(field))));
}

ScalarMap transpose(const ScalarMap& field) {
  const TexelGrid& grid = field.grid;
  return tabulate<float>({{grid.size.height, grid.size.width}, grid.wraps_down, grid.wraps_across},
                         [&](Cell cell) {
                           return field[{cell.y, cell.x}];
                         });
}

float quantile(std::vector<float> values, float fraction) {
  if (values.empty()) return 0;
  const auto chosen = values.begin() + std::lround(fraction * (values.size() - 1));
  std::ranges::nth_element(values, chosen);
  return *chosen;
}

Mask united(Mask mask, const Mask& other) {
  std::ranges::transform(mask.values, other.values, mask.values.begin(), std::bit_or{});
  return mask;
}

Mask dilate(Mask mask, int steps) {
  return spread(std::move(mask), steps, 1);
}

Mask erode(Mask mask, int steps) {
  return spread(std::move(mask), steps, 0);
}

std::vector<Component> regions_of(Mask mask) {
  std::vector<Component> regions;
  for_each_cell(mask.grid, [&](Cell seed) {
    if (!mask[seed]) return;
    mask[seed] = 0;
    Component& region = regions.emplace_back(1, seed);
    for (size_t i = 0; i < region.size(); ++i) {
      for (const Cell offset : kNeighbours) {
        const Cell next = region[i] + offset;
        if (!is_set(mask, next)) continue;
        mask[next] = 0;
        region.push_back(next);
      }
    }
  });
  return regions;
}

Bounds bounds_of(const Component& region) {
  Path centres;
  for (const Cell cell : region) centres.push_back(cell.centre());
  const Bounds inner = bounds_of(centres);
  return {inner.low - TexelPoint{0.5F, 0.5F}, inner.high + TexelPoint{0.5F, 0.5F}};
}

}  // namespace vecdoom::art
