#include "verify/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace vecdoom::verify {
namespace {

constexpr int kPlotWidth = 560;
constexpr int kPlotHeight = 150;

/// SVG points for a staircase across the whole chart, with at most one step to a pixel.
std::string staircase(std::span<const int> series, double top) {
  const size_t steps = std::min<size_t>(series.size(), kPlotWidth);
  const double step_width = kPlotWidth / static_cast<double>(steps);
  std::string points;
  for (size_t step = 0; step < steps; ++step) {
    const size_t first = step * series.size() / steps;
    const size_t end = (step + 1) * series.size() / steps;
    const double y = kPlotHeight * (1 - std::ranges::max(series.subspan(first, end - first)) / top);
    const double x = static_cast<double>(step) * step_width;
    points += fmt::format("{:.1f},{:.1f} {:.1f},{:.1f} ", x, y, x + step_width, y);
  }
  return points;
}

}  // namespace

std::string to_html(const Plot& plot) {
  const auto peak = std::ranges::max_element(plot.values);
  const int top = std::max({*peak, std::ranges::max(plot.limits), 1});
  std::vector<int> sorted = plot.values;
  std::ranges::sort(sorted);
  return fmt::format(
      R"(<figure><figcaption><b>{title}</b> median {median}, peak {peak} at {unit} {where}</figcaption>
<svg viewBox="-48 -10 {outer_width} {outer_height}" role="img">
<polygon class="value" points="0,{height} {values}{width},{height}"/>
<polyline class="limit" points="{limits}"/>
<path class="axis" d="M0,0V{height}H{width}"/>
<text x="-6" y="4" text-anchor="end">{top}</text><text x="-6" y="{height}" text-anchor="end">0</text>
<text y="{below}">{unit} 0</text><text x="{width}" y="{below}" text-anchor="end">{last}</text>
</svg></figure>
)",
      fmt::arg("title", plot.title), fmt::arg("median", sorted[sorted.size() / 2]),
      fmt::arg("peak", *peak), fmt::arg("unit", plot.unit),
      fmt::arg("where", peak - plot.values.begin()), fmt::arg("width", kPlotWidth),
      fmt::arg("height", kPlotHeight), fmt::arg("outer_width", kPlotWidth + 56),
      fmt::arg("outer_height", kPlotHeight + 32), fmt::arg("below", kPlotHeight + 16),
      fmt::arg("values", staircase(plot.values, top)),
      fmt::arg("limits", staircase(plot.limits, top)), fmt::arg("top", top),
      fmt::arg("last", plot.values.size() - 1));
}

}  // namespace vecdoom::verify
