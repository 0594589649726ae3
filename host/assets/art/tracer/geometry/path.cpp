#include "assets/art/tracer/geometry/path.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace vecdoom::art {
namespace {

constexpr float kAlwaysKept = 1e6F;

std::vector<size_t> corners_of(const Path& path, float tolerance) {
  const std::vector<float> ranks = significances(path);
  std::vector<size_t> corners;
  for (size_t i = 0; i < path.size(); ++i) {
    if (ranks[i] > tolerance) corners.push_back(i);
  }
  return corners;
}

/// The line through the middle of `points`, whose ends belong to rounded corners.
Sample fit_line(std::span<const TexelPoint> points) {
  const float reach = norm(points.back() - points.front());
  const size_t margin = std::min<size_t>(points.size() / 5, 2);
  points = points.subspan(margin, points.size() - 2 * margin);

  TexelPoint centre;
  for (const TexelPoint point : points) centre = centre + point * (1.0F / points.size());
  const TexelPoint chord = unit(points.back() - points.front());
  TexelPoint direction;
  for (const TexelPoint point : points) {
    direction = direction + (point - centre) * dot(point - centre, chord);
  }
  direction = unit(direction);

  const float negligible = std::min(0.22F, 1.7F / (reach + 1e-3F));
  if (std::abs(direction.v) < negligible) return {centre, {1, 0}};
  if (std::abs(direction.u) < negligible) return {centre, {0, 1}};
  return {centre, direction};
}

TexelPoint project(TexelPoint point, Sample line) {
  return line.at + line.direction * dot(point - line.at, line.direction);
}

/// Where two lines meet, unless that is far from `corner`.
TexelPoint meeting_point(Sample a, Sample b, TexelPoint corner, float reach) {
  const float sine = cross(a.direction, b.direction);
  if (std::abs(sine) > 0.2F) {
    const TexelPoint met = a.at + a.direction * (cross(b.at - a.at, b.direction) / sine);
    if (norm(met - corner) < reach) return met;
  }
  return (project(corner, a) + project(corner, b)) * 0.5F;
}

}  // namespace

TexelPoint nearest_on_segment(TexelPoint point, TexelPoint a, TexelPoint b) {
  const TexelPoint along = b - a;
  return a + along * std::clamp(dot(point - a, along) / (dot(along, along) + 1e-9F), 0.0F, 1.0F);
}

float length(const Path& path) {
  float total = 0;
  for (size_t i = 1; i < path.size(); ++i) total += norm(path[i] - path[i - 1]);
  return total;
}

Bounds bounds_of(const Path& path) {
  Bounds bounds{path.front(), path.front()};
  for (const TexelPoint point : path) {
    bounds.low = {std::min(bounds.low.u, point.u), std::min(bounds.low.v, point.v)};
    bounds.high = {std::max(bounds.high.u, point.u), std::max(bounds.high.v, point.v)};
  }
  return bounds;
}

std::vector<Sample> sample(const Path& path, float step) {
  const float total = length(path);
  std::vector<Sample> samples(std::max(1L, std::lround(total / step)));
  size_t end = 1;
  float passed = 0;
  for (size_t i = 0; i < samples.size(); ++i) {
    const float wanted = (i + 0.5F) * total / samples.size();
    while (end + 1 < path.size() && passed + norm(path[end] - path[end - 1]) < wanted) {
      passed += norm(path[end] - path[end - 1]);
      ++end;
    }
    const TexelPoint direction = unit(path[end] - path[end - 1]);
    samples[i] = {path[end - 1] + direction * (wanted - passed), direction};
  }
  return samples;
}

Path smooth(const Path& path) {
  const auto blend = [](TexelPoint before, TexelPoint at, TexelPoint after) {
    return (before + after) * 0.25F + at * 0.5F;
  };
  Path result = path;
  for (size_t i = 1; i + 1 < path.size(); ++i) result[i] = blend(path[i - 1], path[i], path[i + 1]);
  if (is_closed(path)) result.front() = result.back() = blend(path.end()[-2], path[0], path[1]);
  return result;
}

Path start_at_corner(Path path) {
  if (!is_closed(path)) return path;
  const TexelPoint centre = bounds_of(path).centre();
  path.pop_back();
  const auto reach = [&](TexelPoint point) { return norm(point - centre); };
  std::rotate(path.begin(), std::ranges::max_element(path, {}, reach), path.end());
  path.push_back(path.front());
  return path;
}

std::vector<float> significances(const Path& path) {
  std::vector<float> ranks(path.size(), 0);
  ranks.front() = ranks.back() = kAlwaysKept;
  std::vector<std::pair<size_t, size_t>> spans{{0, path.size() - 1}};
  while (!spans.empty()) {
    const auto [first, last] = spans.back();
    spans.pop_back();
    size_t farthest = first;
    float distance = 0;
    for (size_t i = first + 1; i < last; ++i) {
      const float away = norm(path[i] - nearest_on_segment(path[i], path[first], path[last]));
      if (away > distance) std::tie(farthest, distance) = std::pair(i, away);
    }
    if (distance < 1e-3F) continue;
    ranks[farthest] = std::min({distance, ranks[first], ranks[last]});
    spans.emplace_back(first, farthest);
    spans.emplace_back(farthest, last);
  }
  return ranks;
}

Path simplify(const Path& path, float tolerance) {
  Path result;
  for (const size_t corner : corners_of(path, tolerance)) result.push_back(path[corner]);
  return result;
}

Path straighten(const Path& path, float tolerance) {
  std::vector<size_t> corners = corners_of(path, tolerance);
  // A split made early, in the middle of a straight side, is needless once the corners are known.
  for (size_t i = 1; i + 1 < corners.size();) {
    const Path span(&path[corners[i - 1]], &path[corners[i + 1]] + 1);
    if (simplify(span, tolerance).size() == 2) {
      corners.erase(corners.begin() + i);
    } else {
      ++i;
    }
  }

  std::vector<Sample> lines;
  for (size_t i = 1; i < corners.size(); ++i) {
    lines.push_back(fit_line({&path[corners[i - 1]], corners[i] - corners[i - 1] + 1}));
  }
  const float reach = 2 * tolerance;
  Path result{project(path.front(), lines.front())};
  for (size_t i = 1; i < lines.size(); ++i) {
    result.push_back(meeting_point(lines[i - 1], lines[i], path[corners[i]], reach));
  }
  result.push_back(project(path.back(), lines.back()));
  if (is_closed(path) && lines.size() > 2) {
    result.front() = result.back() = meeting_point(lines.back(), lines.front(), path[0], reach);
  }
  return result;
}

}  // namespace vecdoom::art
