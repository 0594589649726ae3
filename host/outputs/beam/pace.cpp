#include "outputs/beam/pace.hpp"

#include <algorithm>
#include <utility>

namespace vecdoom::beam {
namespace {

int whole_steps(float steps) {
  return std::max(1, static_cast<int>(std::ceil(steps)));
}

int dwell_at_corner(BeamPoint in, BeamPoint out, const Pace& pace) {
  constexpr float kGentlestCorner = 0.866F;  // the cosine of 30 degrees
  const float lengths = length(in) * length(out);
  if (pace.corner_dwell == 0 || dot(in, out) >= kGentlestCorner * lengths) return 0;
  // The change of velocity, as a share of a full reversal's.
  return whole_steps(pace.corner_dwell *
                     std::sqrt(std::min((1 - dot(in, out) / lengths) / 2, 1.0F)));
}

/// Calls `go(move, samples, effort)` for each line, jump and dwell. For a lit line `effort` is
/// `samples` before rounding up, by which spare samples are shared out. Otherwise it is 0.
template <typename Go>
void walk(const BeamPath& path, const Pace& pace, Go go) {
  BeamPoint beam = kHome;
  const auto jump = [&](BeamPoint to) {
    go(Move{to, {}}, whole_steps(length(to - beam) / pace.dark_step), 0.0F);
  };
  for (size_t i = 0; i < path.size(); beam = path[i++].to) {
    const Move& move = path[i];
    if (!move.is_lit()) {
      jump(move.to);
      go(move, pace.dark_dwell_after_jump, 0.0F);
      go(Move{move.to, path[i + 1].color}, pace.lit_dwell, 0.0F);
      continue;
    }
    const float effort = length(move.to - beam) *
                         std::lerp(1 / pace.dim_step, 1 / pace.lit_step, brightness_of(move.color));
    go(move, whole_steps(effort), std::max(effort, 0.01F));
    if (i + 1 < path.size() && path[i + 1].is_lit()) {
      go(move, dwell_at_corner(move.to - beam, path[i + 1].to - move.to, pace), 0.0F);
    } else {
      go(move, pace.lit_dwell, 0.0F);
      go(Move{move.to, {}}, pace.dark_dwell_before_jump, 0.0F);
    }
  }
  if (pace.returns_home) jump(kHome);
}

}  // namespace

float brightness_of(Rgb color) {
  return std::max({color.red, color.green, color.blue}) / 255.0F;
}

size_t samples_needed(const BeamPath& path, const Pace& pace) {
  size_t count = 0;
  walk(path, pace, [&](const Move&, int samples, float) { count += samples; });
  return count;
}

std::vector<Move> sample_path(const BeamPath& path, const Pace& pace, size_t spare) {
  double whole_effort = 0;
  walk(path, pace, [&](const Move&, int, float effort) { whole_effort += effort; });

  std::vector<Move> samples;
  BeamPoint beam = kHome;
  double effort_so_far = 0;
  long spent = 0;
  walk(path, pace, [&](const Move& move, long count, float effort) {
    if (effort > 0) {
      effort_so_far += effort;
      const long due = std::lround(double(spare) * effort_so_far / whole_effort);
      count += due - std::exchange(spent, due);
    }
    for (long left = count - 1; left >= 0; --left)
      samples.push_back({move.to + (beam - move.to) * (float(left) / float(count)), move.color});
    beam = move.to;
  });
  return samples;
}

}  // namespace vecdoom::beam
