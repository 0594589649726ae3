#include "outputs/beam/strokes.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace vecdoom::beam {
namespace {

// An end is an index into the lines' moves, so `end ^ 1` is the same line's other end.
constexpr uint32_t kLoose = UINT32_MAX;

struct PlacedEnd {
  uint64_t place;
  uint32_t end;

  friend auto operator<=>(const PlacedEnd&, const PlacedEnd&) = default;
};

void pair_up(std::span<const PlacedEnd> meeting, const BeamPath& lines,
             std::vector<uint32_t>& partners) {
  constexpr size_t kMostTried = 8;
  const auto heading = [&](uint32_t end) {
    const BeamPoint run = lines[end ^ 1].to - lines[end].to;
    return run * (1 / std::max(length(run), 1e-6F));
  };
  for (size_t i = 0; i + 1 < meeting.size(); ++i) {
    const uint32_t end = meeting[i].end;
    if (partners[end] != kLoose) continue;
    float straightest = INFINITY;
    for (size_t j = i + 1; j < std::min(i + kMostTried, meeting.size()); ++j) {
      const uint32_t other = meeting[j].end;
      if (partners[other] != kLoose || other == (end ^ 1)) continue;
      const float bend = dot(heading(end), heading(other));
      if (bend >= straightest) continue;
      straightest = bend;
      partners[end] = other;
    }
    if (partners[end] != kLoose) partners[partners[end]] = end;
  }
}

/// For each end, the end of another line that the beam goes on with.
std::vector<uint32_t> partners_of(const BeamPath& lines) {
  std::vector<PlacedEnd> ends(lines.size());
  for (uint32_t end = 0; end < lines.size(); ++end)
    ends[end] = {std::bit_cast<uint64_t>(lines[end].to), end};
  std::sort(ends.begin(), ends.end());

  std::vector<uint32_t> partners(lines.size(), kLoose);
  for (auto first = ends.begin(); first != ends.end();) {
    const auto last =
        std::find_if(first, ends.end(), [&](PlacedEnd end) { return end.place != first->place; });
    pair_up({first, last}, lines, partners);
    first = last;
  }
  return partners;
}

}  // namespace

BeamPath joined_strokes(const BeamPath& lines) {
  const std::vector<uint32_t> partners = partners_of(lines);
  std::vector<bool> drawn(lines.size() / 2);
  BeamPath strokes;
  strokes.reserve(lines.size());
  const auto follow = [&](uint32_t end) {
    if (drawn[end / 2]) return;
    strokes.push_back({lines[end].to, {}});
    for (; end != kLoose && !drawn[end / 2]; end = partners[end ^ 1]) {
      drawn[end / 2] = true;
      strokes.push_back({lines[end ^ 1].to, lines[end | 1].color});
    }
  };
  // Open strokes go from a loose end. What then remains is closed loops.
  for (uint32_t end = 0; end < lines.size(); ++end) {
    if (partners[end] == kLoose) follow(end);
  }
  for (uint32_t end = 0; end < lines.size(); end += 2) follow(end);
  return strokes;
}

}  // namespace vecdoom::beam
