#include "assets/art/tracer/spacing.hpp"

#include <span>

#include "assets/art/tracer/candidates.hpp"

namespace vecdoom::art {
namespace {

constexpr float kLeastGap = 1;

/// The distance from a sample to the nearest of `strokes` that runs alongside, or to its own
/// repeat, but at least kLeastGap.
float clearance(Sample probe, std::span<const Stroke> strokes, TexelGrid grid) {
  const bool level = std::abs(probe.direction.u) > std::abs(probe.direction.v);
  const float repeat = level ? grid.size.height : grid.size.width;
  float least = repeat * repeat;
  for (const Stroke& other : strokes) {
    for (size_t i = 1; i < other.points.size(); ++i) {
      const TexelPoint a = other.points[i - 1];
      const TexelPoint b = other.points[i];
      const float alike = dot(b - a, probe.direction);
      if (alike * alike < 0.64F * dot(b - a, b - a)) continue;
      const TexelPoint at = grid.repeat_near(probe.at, (a + b) * 0.5F);
      const TexelPoint offset = at - nearest_on_segment(at, a, b);
      least = std::min(least, dot(offset, offset));
      // In a crowded drawing this ends nearly every search early.
      if (least <= kLeastGap * kLeastGap) return kLeastGap;
    }
  }
  return std::sqrt(least);
}

float gap_beside(const Path& path, std::span<const Stroke> stronger, TexelGrid grid) {
  constexpr int kProbes = 5;
  std::vector<float> gaps;
  for (const Sample probe : sample(path, std::max(2.0F, length(path) / kProbes)))
    gaps.push_back(clearance(probe, stronger, grid));
  return quantile(std::move(gaps), 0.5F);
}

}  // namespace

void measure_strokes(std::vector<Stroke>& strokes, TexelGrid grid) {
  int shading_segments = 0;
  for (size_t i = 0; i < strokes.size(); ++i) {
    Stroke& stroke = strokes[i];
    stroke.endless = is_endless(stroke.points, grid);
    if (!stroke.shading) {
      stroke.gap = std::max(kLeastGap, gap_beside(stroke.points, {strokes.data(), i}, grid));
      continue;
    }
    // The gap that the shading so far would have if evenly spread, in segments 16 times as long as
    // they are apart. Its cost in vectors then follows the area that it covers on the screen.
    shading_segments += segment_count(stroke.points);
    stroke.gap = std::sqrt(grid.size.area() / (16.0F * shading_segments));
  }
}

}  // namespace vecdoom::art
