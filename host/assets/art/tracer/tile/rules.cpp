#include "assets/art/tracer/tile/rules.hpp"

#include <span>

namespace vecdoom::art {
namespace {

constexpr int kShortestRule = 6;
constexpr float kGrooveRuleWeight = 1.5F;
constexpr float kStepRuleWeight = 0.8F;
constexpr float kGreatestSlant = 0.26F;

using Row = std::vector<float>;

float median_of_three(float a, float b, float c) {
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

/// The median of each five neighbours, for `value_at(x)` along a row that wraps.
template <typename Function>
Row steady_row(TexelGrid grid, Function&& value_at) {
  Row padded(grid.size.width + 4);
  for (int x = 0; x < std::ssize(padded); ++x) padded[x] = value_at(grid.column(x - 2));
  Row row(grid.size.width);
  for (size_t x = 0; x < row.size(); ++x) {
    const float* const five = &padded[x];
    row[x] =
        median_of_three(std::max(std::min(five[0], five[1]), std::min(five[2], five[3])),
                        std::min(std::max(five[0], five[1]), std::max(five[2], five[3])), five[4]);
  }
  return row;
}

/// Rows y - 2 to y + 2.
std::array<const float*, 5> rows_around(const ScalarMap& field, int y) {
  return {&field[{0, y - 2}], &field[{0, y - 1}], &field[{0, y}], &field[{0, y + 1}],
          &field[{0, y + 2}]};
}

/// How much darker row `y` is than both its sides.
Row grooves_in(const ScalarMap& lightness, int y) {
  constexpr float kFarRimCost = 3;  // a soft, wide groove counts, but for less
  const auto rows = rows_around(lightness, y);
  const float* const far_above = &lightness[{0, y - 3}];
  const float* const far_below = &lightness[{0, y + 3}];
  return steady_row(lightness.grid, [&](int x) {
    const float rim = std::min(std::max({far_above[x] - kFarRimCost, rows[0][x], rows[1][x]}),
                               std::max({rows[3][x], rows[4][x], far_below[x] - kFarRimCost}));
    return kGrooveRuleWeight * (rim - rows[2][x]);
  });
}

/// How much the colour changes at the top of row `y`.
Row steps_above(const Tones& tones, int y) {
  Row total(tones[0].grid.size.width);
  for (const ScalarMap& tone : tones) {
    const auto rows = rows_around(tone, y);
    const Row steps = steady_row(tone.grid, [&](int x) {
      return (2 * (rows[2][x] - rows[1][x]) + rows[3][x] - rows[0][x]) / 3;
    });
    for (size_t x = 0; x < total.size(); ++x) total[x] += steps[x] * steps[x];
  }
  for (float& step : total) step = kStepRuleWeight * std::sqrt(step);
  return total;
}

/// 0 where the image's lines are level or upright, and 1 where they are diagonal.
ScalarMap slant_of(const ScalarMap& lightness) {
  const ScalarMap soft = blur(lightness, 0.8F);
  ScalarMap energy(soft.grid);
  ScalarMap skew(soft.grid);
  for_each_cell(soft.grid, [&](Cell cell) {
    const TexelPoint slope{soft[cell + Cell{1, 0}] - soft[cell + Cell{-1, 0}],
                           soft[cell + Cell{0, 1}] - soft[cell + Cell{0, -1}]};
    energy[cell] = dot(slope, slope);
    skew[cell] = 2 * slope.u * slope.v;
  });
  energy = blur(energy, 1.5F);
  skew = blur(skew, 1.5F);
  return tabulate<float>(soft.grid,
                         [&](Cell cell) { return std::abs(skew[cell]) / (energy[cell] + 1); });
}

struct Run {
  int first = 0;
  int count = 0;
};

/// The stretches above `floor`, bridging gaps of up to two texels.
std::vector<Run> runs_in(const Row& row, TexelGrid grid, float floor) {
  const int width = grid.size.width;
  std::vector<Run> runs;
  for (int x = 0; x < width; ++x) {
    if (row[x] <= floor) continue;
    if (runs.empty() || x - (runs.back().first + runs.back().count) > 2) runs.push_back({x, 0});
    runs.back().count = x + 1 - runs.back().first;
  }
  int covered = 0;
  for (const Run run : runs) covered += run.count;
  if (covered > 0.85F * width) return {{0, width}};
  if (grid.wraps_across && runs.size() > 1 &&
      runs.front().first + width - (runs.back().first + runs.back().count) <= 2) {
    runs.back().count = width + runs.front().first + runs.front().count - runs.back().first;
    runs.erase(runs.begin());
  }
  return runs;
}

float mean_in(std::span<const float> row, TexelGrid grid, Run run) {
  float total = 0;
  for (int x = run.first; x < run.first + run.count; ++x) total += row[grid.column(x)];
  return total / run.count;
}

/// Cuts off the noise that happens to continue a strong line.
Run trimmed(const Row& row, TexelGrid grid, Run run) {
  const float faint = 0.4F * mean_in(row, grid, run);
  if (run.count == grid.size.width) return run;
  while (row[grid.column(run.first + run.count - 1)] < faint) --run.count;
  while (row[grid.column(run.first)] < faint) run = {run.first + 1, run.count - 1};
  return run;
}

std::vector<Candidate> level_rules(const Tones& tones, const ScalarMap& slant, float threshold) {
  const TexelGrid grid = slant.grid;
  std::vector<Candidate> rules;
  const auto collect = [&](const Row& row, int y, float v) {
    for (const Run whole : runs_in(row, grid, 0.6F * threshold)) {
      const Run run = trimmed(row, grid, whole);
      if (run.count < kShortestRule) continue;
      const float strength = mean_in(row, grid, run);
      const float skew = mean_in({&slant[{0, y}], row.size()}, grid, run);
      if (strength < threshold * (1 + 4.0F / run.count) || skew > kGreatestSlant) continue;
      Candidate& rule = rules.emplace_back(Candidate{{}, strength});
      for (int x = run.first; x <= run.first + run.count; ++x) rule.points.push_back({float(x), v});
    }
  };
  for (int y = 0; y < grid.size.height; ++y) {
    collect(grooves_in(tones[0], y), y, y + 0.5F);
    collect(steps_above(tones, y), y, y);
  }
  return rules;
}

}  // namespace

std::vector<Candidate> find_rules(const Tones& tones, float threshold) {
  const ScalarMap slant = slant_of(tones[0]);
  std::vector<Candidate> rules = level_rules(tones, slant, threshold);
  const Tones turned = {transpose(tones[0]), transpose(tones[1]), transpose(tones[2])};
  for (Candidate& rule : level_rules(turned, transpose(slant), threshold)) {
    for (TexelPoint& point : rule.points) std::swap(point.u, point.v);
    rules.push_back(std::move(rule));
  }
  return rules;
}

}  // namespace vecdoom::art
