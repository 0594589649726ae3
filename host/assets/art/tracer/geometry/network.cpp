#include "assets/art/tracer/geometry/network.hpp"

#include <queue>
#include <tuple>

namespace vecdoom::art {
namespace {

constexpr int kNoEnd = -1;

/// By node, the ends that meet there. End 2a is the start of arc a, and 2a + 1 its finish.
std::vector<std::vector<int>> ends_by_node(const std::vector<Arc>& arcs) {
  std::vector<std::vector<int>> ends;
  for (size_t end = 0; end < 2 * arcs.size(); ++end) {
    ends.resize(std::max<size_t>(ends.size(), arcs[end / 2].nodes[end % 2] + 1));
    ends[arcs[end / 2].nodes[end % 2]].push_back(static_cast<int>(end));
  }
  return ends;
}

/// Continues `path` with `more`, which may lie in another repeat of the tile.
void extend(Path& path, Path more, bool backwards) {
  if (backwards) std::ranges::reverse(more);
  if (path.empty()) path.push_back(more.front());
  const TexelPoint shift = path.back() - more.front();
  for (size_t i = 1; i < more.size(); ++i) path.push_back(more[i] + shift);
}

class Pruner {
 public:
  template <typename Function>
  Pruner(std::vector<Arc> arcs, Function&& strength_of, Pruning limits)
      : arcs_(std::move(arcs)), ends_(ends_by_node(arcs_)), limits_(limits) {
    for (size_t arc = 0; arc < arcs_.size(); ++arc) {
      const float reach = length(arcs_[arc].points);
      tallies_.push_back({reach, reach * strength_of(arcs_[arc].points)});
      ink_ += reach;
      enqueue(static_cast<int>(arc));
    }
  }

  std::vector<Arc> run() && {
    while (!queue_.empty()) {
      const auto [queued_score, arc] = queue_.top();
      if (queued_score >= limits_.weakest && ink_ <= limits_.most_length) break;
      queue_.pop();
      if (arcs_[arc].points.empty() || queued_score != score(arc)) continue;
      ink_ -= tallies_[arc].length;
      detach(arc);
      for (const int node : std::array(arcs_[arc].nodes)) mend(node);
    }
    std::erase_if(arcs_, [](const Arc& arc) { return arc.points.empty(); });
    return std::move(arcs_);
  }

 private:
  struct Tally {
    float length = 0;
    float strength = 0;  // summed over the length
  };

  float score(int arc) const {
    const auto [from, to] = arcs_[arc].nodes;
    const int loose =
        is_closed(arcs_[arc].points) ? 2 : (ends_[from].size() == 1) + (ends_[to].size() == 1);
    return tallies_[arc].strength / (tallies_[arc].length + loose * limits_.loose_length);
  }

  void enqueue(int arc) { queue_.emplace(score(arc), arc); }

  void detach(int arc) {
    for (const int side : {0, 1}) std::erase(ends_[arcs_[arc].nodes[side]], 2 * arc + side);
    arcs_[arc].points = {};
  }

  void mend(int node) {
    const std::vector<int>& ends = ends_[node];
    if (ends.size() == 1) enqueue(ends[0] / 2);
    if (ends.size() == 2 && ends[0] / 2 != ends[1] / 2) fuse(ends[0], ends[1]);
  }

  void fuse(int into, int out_of) {
    const int first = into / 2;
    const int second = out_of / 2;
    Arc fused{{}, {arcs_[first].nodes[1 - into % 2], arcs_[second].nodes[1 - out_of % 2]}};
    extend(fused.points, std::move(arcs_[first].points), into % 2 == 0);
    extend(fused.points, std::move(arcs_[second].points), out_of % 2 == 1);
    detach(first);
    detach(second);
    for (const int side : {0, 1}) ends_[fused.nodes[side]].push_back(2 * first + side);
    arcs_[first] = std::move(fused);
    tallies_[first].length += tallies_[second].length;
    tallies_[first].strength += tallies_[second].strength;
    enqueue(first);
  }

  using Scored = std::pair<float, int>;

  std::vector<Arc> arcs_;  // a removed one has no points
  std::vector<std::vector<int>> ends_;
  Pruning limits_;
  std::vector<Tally> tallies_;
  std::priority_queue<Scored, std::vector<Scored>, std::greater<>> queue_;
  double ink_ = 0;
};

/// For each end, the end at its junction that continues it best.
std::vector<int> pair_ends(const std::vector<Arc>& arcs, float least_cosine) {
  const auto heading = [&](int end) {
    const Path& points = arcs[end / 2].points;
    const int reach = std::min(8, segment_count(points));
    return unit(end % 2 == 0 ? points[reach] - points.front()
                             : points.rbegin()[reach] - points.back());
  };
  std::vector<int> partners(2 * arcs.size(), kNoEnd);
  for (const std::vector<int>& ends : ends_by_node(arcs)) {
    std::vector<std::tuple<float, int, int>> pairs;
    for (size_t i = 0; i < ends.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        pairs.emplace_back(dot(heading(ends[i]), heading(ends[j])), ends[i], ends[j]);
      }
    }
    std::ranges::sort(pairs);
    for (const auto& [alike, a, b] : pairs) {
      const bool too_sharp = ends.size() > 2 && -alike < least_cosine;
      if (too_sharp || partners[a] != kNoEnd || partners[b] != kNoEnd) continue;
      partners[a] = b;
      partners[b] = a;
    }
  }
  return partners;
}

/// Cuts off the faint tails that fusing leaves on a loose arc.
void trim_tails(std::vector<Arc>& arcs, const LineResponse& response) {
  for (const std::vector<int>& ends : ends_by_node(arcs)) {
    if (ends.size() != 1) continue;
    Path& points = arcs[ends[0] / 2].points;
    const float faint = 0.7F * response.strength_along(points);
    if (ends[0] % 2 == 0) std::ranges::reverse(points);
    while (points.size() > 2 && response.strength_along(points, points.size() - 1) < faint)
      points.pop_back();
    if (ends[0] % 2 == 0) std::ranges::reverse(points);
  }
}

/// Moves each point sideways, by up to half a texel, to the top of the crest.
Path climb(const Path& path, const ScalarMap& strength) {
  Path result = path;
  for (size_t i = 1; i + 1 < path.size(); ++i) {
    const TexelPoint side = perpendicular(unit(path[i + 1] - path[i - 1]));
    const float left = interpolate(strength, path[i] - side);
    const float right = interpolate(strength, path[i] + side);
    const float peak = 2 * interpolate(strength, path[i]) - left - right;
    if (peak > 0) result[i] = path[i] + side * std::clamp((right - left) / (2 * peak), -0.5F, 0.5F);
  }
  return result;
}

}  // namespace

std::vector<Arc> contract(std::vector<Arc> arcs, float shortest) {
  std::vector<std::vector<int>> ends = ends_by_node(arcs);
  for (Arc& link : arcs) {
    const std::array<int, 2> nodes = link.nodes;
    if (nodes[0] == nodes[1] || ends[nodes[0]].size() != 3 || ends[nodes[1]].size() != 3 ||
        length(link.points) >= shortest) {
      continue;
    }
    const TexelPoint half = (link.points.back() - link.points.front()) * 0.5F;
    link.points.clear();
    std::vector<int> merged;
    for (const int side : {0, 1}) {
      for (const int end : ends[nodes[side]]) {
        Arc& arc = arcs[end / 2];
        if (arc.points.empty()) continue;
        TexelPoint& tip = end % 2 == 0 ? arc.points.front() : arc.points.back();
        tip = side == 0 ? tip + half : tip - half;
        arc.nodes[end % 2] = nodes[0];
        merged.push_back(end);
      }
    }
    ends[nodes[0]] = std::move(merged);
  }
  std::erase_if(arcs, [](const Arc& arc) { return arc.points.empty(); });
  return arcs;
}

std::vector<Path> chain(const std::vector<Arc>& arcs, float least_cosine) {
  const std::vector<int> partners = pair_ends(arcs, least_cosine);
  std::vector<bool> used(arcs.size());
  std::vector<Path> paths;
  for (const bool loops : {false, true}) {
    for (int start = 0; start < std::ssize(partners); ++start) {
      if (used[start / 2] || (!loops && partners[start] != kNoEnd)) continue;
      Path path;
      for (int end = start; end != kNoEnd && !used[end / 2]; end = partners[end ^ 1]) {
        used[end / 2] = true;
        extend(path, arcs[end / 2].points, end % 2 == 1);
      }
      paths.push_back(start_at_corner(std::move(path)));
    }
  }
  return paths;
}

std::vector<Path> find_curves(const LineResponse& response, Pruning limits) {
  const auto strength_of = [&](const Path& path) { return response.strength_along(path); };
  std::vector<Arc> arcs =
      Pruner(crests_of(response.strength, 0.3F * limits.weakest), strength_of, limits).run();
  trim_tails(arcs, response);
  std::vector<Path> curves = chain(contract(std::move(arcs), 2.5F), 0.3F);
  for (Path& curve : curves) curve = smooth(climb(smooth(curve), response.strength));
  return curves;
}

std::vector<Arc> find_cells(const ScalarMap& height, float lowest, float most_length) {
  // Heights are raised above zero, so that a loose arc, which scores next to nothing, goes first.
  constexpr float kRaise = 100;
  const auto height_of = [&](const Path& path) {
    float total = 0;
    for (const TexelPoint point : path) total += interpolate(height, point);
    return kRaise + total / path.size();
  };
  return Pruner(crests_of(height, -kRaise), height_of, {kRaise + lowest, most_length, kRaise})
      .run();
}

std::vector<Path> find_borders(const Mask& mask) {
  return chain(borders_of(mask), -2);
}

std::vector<Path> inset_borders(const Mask& mask, float level) {
  constexpr int kMargin = 2;
  const auto [width, height] = mask.grid.size;
  const ScalarMap cover =
      blur(enlarged(tabulate<float>({{width + 2 * kMargin, height + 2 * kMargin}},
                                    [&](Cell cell) {
                                      return is_set(mask, cell + Cell{-kMargin, -kMargin});
                                    })),
           0.8F);
  std::vector<Path> borders =
      find_borders(tabulate<uint8_t>(cover.grid, [&](Cell cell) { return cover[cell] > level; }));
  for (Path& border : borders) {
    border = simplify(start_at_corner(smooth(border)), 0.75F);
    for (TexelPoint& at : border) at = at * (1.0F / kEnlargement) - TexelPoint{kMargin, kMargin};
  }
  return borders;
}

std::vector<Path> find_centre_lines(const Mask& mask, float shortest) {
  // With a strength of 1 all over, a spur scores a half when it is `shortest` long.
  const Pruning spurs{.weakest = 0.5F, .loose_length = shortest};
  std::vector<Arc> arcs = Pruner(
                              skeleton_of(mask), [](const Path&) { return 1.0F; }, spurs)
                              .run();
  return chain(contract(std::move(arcs), shortest), -0.1F);
}

}  // namespace vecdoom::art
