#include "assets/art/tracer/engraving/ranking.hpp"

#include <queue>

namespace vecdoom::art {
namespace {

/// How far each place lies to the side of the nearest line so far.
class ClearanceMap {
 public:
  explicit ClearanceMap(TexelGrid grid) : distances_(grid, kWidest) {}

  /// What continues a line past its ends is not crowded by it.
  void add(const Path& path);

  /// The mean clearance along a path, in texels.
  float gap_of(const Path& path) const;

 private:
  static constexpr float kWidest = 6;

  ScalarMap distances_;
};

void ClearanceMap::add(const Path& path) {
  for (size_t i = 1; i < path.size(); ++i) {
    const TexelPoint from = path[i - 1];
    const float reach = norm(path[i] - from);
    const TexelPoint along = unit(path[i] - from);
    const TexelPoint side = TexelPoint{std::abs(along.v), std::abs(along.u)} * kWidest;
    const Cell first =
        cell_of(TexelPoint{std::min(from.u, path[i].u), std::min(from.v, path[i].v)} - side);
    const Cell last =
        cell_of(TexelPoint{std::max(from.u, path[i].u), std::max(from.v, path[i].v)} + side);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const TexelPoint offset = Cell{x, y}.centre() - from;
        const float ahead = dot(offset, along);
        if (ahead < 0 || ahead > reach || !distances_.grid.contains(x, y)) continue;
        float& least = distances_[{x, y}];
        least = std::min(least, std::abs(cross(offset, along)));
      }
    }
  }
}

float ClearanceMap::gap_of(const Path& path) const {
  constexpr std::array kProbes = {1 / 6.0F, 3 / 6.0F, 5 / 6.0F};
  float total = 0;
  for (size_t i = 1; i < path.size(); ++i) {
    for (const float part : kProbes)
      total += distances_[cell_of(path[i - 1] + (path[i] - path[i - 1]) * part)];
  }
  return total / (kProbes.size() * segment_count(path));
}

}  // namespace

std::vector<Stroke> evenly_ranked(std::vector<Stroke> strokes, TexelGrid grid, int most_segments) {
  ClearanceMap clearance(grid);
  const auto worth = [&](const Stroke& stroke) {
    const float piece = length(stroke.points) / segment_count(stroke.points);
    return stroke.brightness * std::sqrt(stroke.brightness * std::min(piece, 10.0F) *
                                         (clearance.gap_of(stroke.points) + 0.1F));
  };
  // Worth only falls as strokes are taken, so an old figure is an upper bound.
  std::priority_queue<std::pair<float, size_t>> queue;
  for (size_t i = 0; i < strokes.size(); ++i) queue.emplace(worth(strokes[i]), i);
  std::vector<Stroke> ranked;
  while (!queue.empty() && most_segments > 0) {
    const auto [bound, index] = queue.top();
    queue.pop();
    Stroke& stroke = strokes[index];
    if (const float now = worth(stroke); now < 0.95F * bound) {
      queue.emplace(now, index);
      continue;
    }
    most_segments -= segment_count(stroke.points);
    if (most_segments < 0) break;
    clearance.add(stroke.points);
    ranked.push_back(std::move(stroke));
  }
  return ranked;
}

}  // namespace vecdoom::art
