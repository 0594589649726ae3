#include "assets/art/tracer/sky/skyline.hpp"

namespace vecdoom::art {
namespace {

/// How much each cell and the next along `way` differ from the two before them.
ScalarMap steps_along(const Raster& raster, Cell way) {
  return tabulate<float>(raster.grid, [&](Cell cell) {
    float square = 0;
    for (const ScalarMap& tone : raster.tones) {
      const auto at = [&](int steps) { return tone[cell + Cell{steps * way.x, steps * way.y}]; };
      const float step = (at(0) + at(1) - at(-1) - at(-2)) / 2;
      square += step * step;
    }
    return std::sqrt(square);
  });
}

/// Air is smooth and land is rough, so a skyline is a step with smoothness above it and roughness
/// below. That tells the top of a mountain from a crag on its side, and from the edge of a cloud.
ScalarMap merits_of(const ScalarMap& steps, const ScalarMap& roughness) {
  constexpr float kStrongest = 70;
  constexpr float kCostOfMisplaced = 2;  // for each row on the wrong side
  ScalarMap merits(steps.grid);
  for (int x = 0; x < steps.grid.size.width; ++x) {
    float above = 0;
    for (int y = 0; y < steps.grid.size.height; ++y) {
      merits[{x, y}] = std::min(steps[{x, y}], kStrongest) - kCostOfMisplaced * above;
      above += roughness[{x, y}] - 0.5F;
    }
  }
  return merits;
}

/// From 0 where the picture is as smooth as its smoother parts, to 1 where it is clearly not.
ScalarMap roughness_of(const ScalarMap& lightness) {
  const ScalarMap soft = blur(lightness, 1);
  ScalarMap roughness =
      blur(tabulate<float>(lightness.grid,
                           [&](Cell cell) { return std::abs(lightness[cell] - soft[cell]); }),
           2);
  const float smooth = quantile(roughness.values, 0.25F) + 1;
  for (float& value : roughness.values) value = std::clamp((value / smooth - 1) / 1.5F, 0.0F, 1.0F);
  return roughness;
}

/// For each row. Up the side of a tower it is cheap, and across open air it is dear.
float cost_of_climb(float step_across) {
  return 4 + 0.8F * std::max(30 - step_across, 0.0F);
}

/// The rows, one in each column and all above `end`, with the most merit and the least climbing.
std::vector<int> best_route(const ScalarMap& merits, const ScalarMap& steps_across, int end) {
  const int width = merits.grid.size.width;
  // The picture repeats. A route twice around it has settled by its middle lap, whose ends meet.
  const int columns = 2 * width;
  std::vector<float> totals(end);
  TexelMap<int> came_from(TexelGrid{{columns, end}});
  for (int x = 0; x < columns; ++x) {
    for (int y = 0; y < end; ++y) came_from[{x, y}] = y;
    const auto climb = [&](int from, int to) {
      const float total = totals[from] - cost_of_climb(steps_across[{x, std::min(from, to)}]);
      if (total <= totals[to]) return;
      totals[to] = total;
      came_from[{x, to}] = came_from[{x, from}];
    };
    for (int y = 1; y < end; ++y) climb(y - 1, y);
    for (int y = end - 1; y > 0; --y) climb(y, y - 1);
    for (int y = 0; y < end; ++y) totals[y] += merits[{x, y}];
  }
  std::vector<int> rows(width);
  auto row = static_cast<int>(std::ranges::max_element(totals) - totals.begin());
  for (int x = columns - 1; x >= width / 2; --x) {
    rows[x % width] = row;
    row = came_from[{x, row}];
  }
  return rows;
}

}  // namespace

std::vector<int> find_skyline(const Raster& raster) {
  constexpr float kClearStep = 20;
  constexpr int kLowestSkyline = kHorizonRow + 12;
  const ScalarMap steps = steps_along(raster, {0, 1});
  const ScalarMap roughness = roughness_of(raster.lightness());
  std::vector<int> rows = best_route(merits_of(steps, roughness), steps_along(raster, {1, 0}),
                                     std::min(raster.grid.size.height, kLowestSkyline));

  // Among stars or clouds some route is still the best, but it parts like from like.
  constexpr int kBand = 16;
  std::vector<float> along;
  float rougher_below = 0;
  for (int x = 0; x < std::ssize(rows); ++x) {
    along.push_back(steps[{x, rows[x]}]);
    for (int rise = 4; rise < 4 + kBand; ++rise)
      rougher_below += roughness[{x, rows[x] + rise}] - roughness[{x, rows[x] - rise}];
  }
  rougher_below /= static_cast<float>(kBand * rows.size());
  if (quantile(std::move(along), 0.25F) < kClearStep || rougher_below < 0.3F) rows.clear();
  return rows;
}

}  // namespace vecdoom::art
