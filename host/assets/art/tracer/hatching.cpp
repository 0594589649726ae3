#include "assets/art/tracer/hatching.hpp"

#include <bit>

#include "assets/art/tracer/color.hpp"

namespace vecdoom::art {
namespace {

/// Running totals of the colours along a row, from which any stretch's mean and error follow.
class RowTotals {
 public:
  explicit RowTotals(const std::vector<Rgb>& colors) : totals_(colors.size() + 1) {
    for (size_t x = 0; x < colors.size(); ++x) {
      const Rgb color = colors[x];
      const std::array<double, 3> own = {double(color.red), double(color.green),
                                         double(color.blue)};
      for (size_t i = 0; i < own.size(); ++i) totals_[x + 1][i] = totals_[x][i] + own[i];
    }
  }

  Rgb mean(int from, int to) const {
    const auto channel = [&](size_t i) {
      return static_cast<uint8_t>((totals_[to][i] - totals_[from][i]) / (to - from));
    };
    return {channel(0), channel(1), channel(2)};
  }

  /// How much of the stretch's squared colour its mean accounts for.
  double explained(int from, int to) const {
    double sum = 0;
    for (size_t i = 0; i < 3; ++i) {
      const double total = totals_[to][i] - totals_[from][i];
      sum += total * total;
    }
    return sum / (to - from);
  }

 private:
  std::vector<std::array<double, 3>> totals_;
};

/// The places, from `last` back to `first`, that best cut a stretch into pieces of one colour.
std::vector<int> best_cuts(const RowTotals& row, int first, int last, float cost_of_cut) {
  constexpr int kLongestPiece = 96;
  const int count = last - first;
  std::vector<double> best(count + 1, -INFINITY);
  std::vector<int> start(count + 1);
  best[0] = 0;
  for (int to = 1; to <= count; ++to) {
    for (int from = std::max(0, to - kLongestPiece); from < to; ++from) {
      const double merit = best[from] + row.explained(first + from, first + to) - cost_of_cut;
      if (merit <= best[to]) continue;
      best[to] = merit;
      start[to] = from;
    }
  }
  std::vector<int> cuts{last};
  while (cuts.back() != first) cuts.push_back(first + start[cuts.back() - first]);
  return cuts;
}

/// The peak colours that count as black and as white. Dark art is lifted, but only so far.
std::pair<float, float> tonal_range(const Raster& raster, const Mask& area, float contrast) {
  std::vector<float> peaks;
  for_each_cell(area.grid, [&](Cell cell) {
    if (area[cell]) peaks.push_back(peak_of(raster.colors[cell]));
  });
  return {contrast * quantile(peaks, 0.1F), std::max(quantile(peaks, 0.9F), 70.0F)};
}

}  // namespace

void add_shading(std::vector<Stroke>& strokes, const Raster& raster, const Mask& area,
                 const Hatching& style) {
  constexpr size_t kMostStrokes = 2500;
  const auto [black, white] = tonal_range(raster, area, style.contrast);
  const float range = white - black;
  // Upright lines are rows of the image turned on its side.
  const auto turned = [&](int x, int y) { return style.upright ? Cell{y, x} : Cell{x, y}; };
  const auto [width, height] = turned(area.grid.size.width, area.grid.size.height);
  const TexelPoint half_step = style.upright ? TexelPoint{0, 0.5F} : TexelPoint{0.5F, 0};

  std::vector<int> rows;
  for (int y = style.spacing / 2; y < height; y += style.spacing) rows.push_back(y);
  std::ranges::stable_sort(rows, std::greater{},
                           [&](int y) { return std::countr_zero(y / style.spacing | 8U); });
  std::vector<Rgb> colors(width);
  for (const int y : rows) {
    if (strokes.size() > kMostStrokes) return;
    for (int x = 0; x < width; ++x) colors[x] = raster.colors[turned(x, y)];
    const RowTotals row(colors);
    for (int x = 0; x < width; ++x) {
      const int first = x;
      while (x < width && area[turned(x, y)]) ++x;
      if (x - first < style.shortest) continue;
      const std::vector<int> cuts = best_cuts(row, first, x, style.cost_of_cut * range * range);
      for (size_t i = 1; i < cuts.size(); ++i) {
        const Rgb color = row.mean(cuts[i], cuts[i - 1]);
        const float tone = (peak_of(color) - black) / range;
        if (cuts[i - 1] - cuts[i] < style.shortest || tone < style.darkest) continue;
        strokes.push_back(
            {.points = {turned(cuts[i], y).centre() - half_step,
                        turned(cuts[i - 1], y).centre() - half_step},
             .color = line_color(color, style.grey),
             .brightness = style.brightest * std::lerp(0.12F, 1.0F, std::min(tone, 1.0F)),
             .weight = style.weight,
             .shading = true});
      }
    }
  }
}

}  // namespace vecdoom::art
