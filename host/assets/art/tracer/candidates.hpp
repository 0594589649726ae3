#pragma once

#include <optional>
#include <utility>

#include "assets/art/tracer/image/field.hpp"

namespace vecdoom::art {

/// A line that the tracer has found, before it is ranked and coloured.
struct Candidate {
  Path points;
  float strength = 0;  // its contrast, in steps of lightness

  /// Long, strong and simple lines come first.
  float rank() const;
};

void sort_by_rank(std::vector<Candidate>& candidates);

/// Keeps each of the candidates or strokes in turn if it still fits into `segments`.
template <typename Line>
void limit_segments(std::vector<Line>& lines, int segments) {
  for (Line& line : std::exchange(lines, {})) {
    if (segment_count(line.points) > segments) continue;
    segments -= segment_count(line.points);
    lines.push_back(std::move(line));
  }
}

/// True for a level or upright line that spans the tile.
bool is_endless(const Path& path, TexelGrid grid);

/// The candidates drawn so far, and the room that they leave for more.
class CandidateSet {
 public:
  /// Parallel candidates keep `spacing` texels apart.
  CandidateSet(TexelGrid grid, float spacing) : taken_(grid), spacing_(spacing) {}

  void keep_clear(const Mask& area);

  /// Keeps parallel candidates `spacing` texels away from a path.
  void keep_clear(const Path& path, float spacing);

  /// True if a candidate passes through the point, or it is kept clear.
  bool crosses(TexelPoint point) const;

  /// The stretches of a dense path that crowd no candidate; only those of `shortest` texels or
  /// more, unless the whole path is free.
  std::vector<Path> free_parts(const Path& dense, float shortest) const;

  void add(Candidate candidate);

  /// Makes one rule of those that nearly continue each other, and an endless one of a rule that
  /// nearly spans the tile.
  void bridge_rules();

  /// Moves each loose end that stops just short of another candidate, or just past it, onto that
  /// candidate. Drops the candidates under `shortest_stray` texels that touch no other.
  std::vector<Candidate> joined(float reach, float shortest_stray) &&;

 private:
  std::optional<TexelPoint> landing(const Candidate& own, Sample end, float reach) const;

  Mask taken_;  // a bit for each of eight directions
  float spacing_;
  std::vector<Candidate> candidates_;
};

}  // namespace vecdoom::art
