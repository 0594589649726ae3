#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "assets/art/strokes.hpp"

namespace vecdoom::art {

constexpr TexelPoint operator+(TexelPoint a, TexelPoint b) {
  return {a.u + b.u, a.v + b.v};
}
constexpr TexelPoint operator-(TexelPoint a, TexelPoint b) {
  return {a.u - b.u, a.v - b.v};
}
constexpr TexelPoint operator*(TexelPoint a, float scale) {
  return {a.u * scale, a.v * scale};
}
constexpr float dot(TexelPoint a, TexelPoint b) {
  return a.u * b.u + a.v * b.v;
}
constexpr float cross(TexelPoint a, TexelPoint b) {
  return a.u * b.v - a.v * b.u;
}
constexpr TexelPoint perpendicular(TexelPoint a) {
  return {-a.v, a.u};
}
inline float norm(TexelPoint a) {
  return std::sqrt(dot(a, a));
}
inline TexelPoint unit(TexelPoint a) {
  return a * (1 / (norm(a) + 1e-9F));
}

/// The point between `a` and `b` that is nearest to `point`.
TexelPoint nearest_on_segment(TexelPoint point, TexelPoint a, TexelPoint b);

/// A polyline of two points or more. A closed one repeats its first point.
using Path = std::vector<TexelPoint>;

inline bool is_closed(const Path& path) {
  return path.size() > 3 && path.front() == path.back();
}
inline int segment_count(const Path& path) {
  return static_cast<int>(path.size()) - 1;
}
inline int segment_count(const std::vector<Stroke>& strokes) {
  int count = 0;
  for (const Stroke& stroke : strokes) count += segment_count(stroke.points);
  return count;
}
float length(const Path& path);

/// The way that a dense path runs at one of its points, taken over a few texels.
inline TexelPoint direction_at(const Path& dense, size_t point) {
  return dense[std::min(point + 2, dense.size() - 1)] - dense[point < 2 ? 0 : point - 2];
}

/// The runs of two or more points of a dense path for which `holds` is true.
template <typename Predicate>
std::vector<Path> parts_where(const Path& dense, Predicate&& holds) {
  std::vector<Path> parts;
  for (auto first = dense.begin(); first != dense.end();) {
    const auto end = std::find_if_not(first, dense.end(), holds);
    if (end - first >= 2) parts.emplace_back(first, end);
    first = std::find_if(end, dense.end(), holds);
  }
  return parts;
}

struct Bounds {
  TexelPoint low;
  TexelPoint high;

  TexelPoint extent() const { return high - low; }
  TexelPoint centre() const { return (low + high) * 0.5F; }
  Path border() const { return {low, {high.u, low.v}, high, {low.u, high.v}, low}; }
};

Bounds bounds_of(const Path& path);

struct Sample {
  TexelPoint at;
  TexelPoint direction;  // of length 1
};

/// At least one sample, evenly spaced and about `step` apart, half a step clear of the ends.
std::vector<Sample> sample(const Path& path, float step);

/// Rounds off the stairs of a path that follows a lattice. The ends of an open path stay.
Path smooth(const Path& path);

/// Restarts a closed path at its outermost point, which any simplification would keep.
Path start_at_corner(Path path);

/// For each point, the greatest tolerance at which Douglas and Peucker's method keeps it.
std::vector<float> significances(const Path& path);

Path simplify(const Path& path, float tolerance);

/// Simplifies a dense path as a draughtsman would: fits lines between its corners, turns the
/// nearly level and nearly upright ones true, and puts the corners where the lines meet.
Path straighten(const Path& path, float tolerance);

}  // namespace vecdoom::art
