#include "fit/edge_joiner.hpp"

#include <numeric>
#include <optional>

namespace vecdoom::fit {
namespace {

constexpr uint32_t kCellsInRow = 1 << 14;

float distance_between(ScreenPoint a, ScreenPoint b) {
  return std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
}

/// Whether one line could stand for `line` and its continuation to `next`.
bool runs_straight_on(const DrawnLine& line, ScreenPoint next, float tolerance) {
  const ScreenPoint whole{next.x - line.from.x, next.y - line.from.y};
  const ScreenPoint part{line.to.x - line.from.x, line.to.y - line.from.y};
  const float square = whole.x * whole.x + whole.y * whole.y;
  const float along = whole.x * part.x + whole.y * part.y;
  const float aside = whole.x * part.y - whole.y * part.x;
  return along >= 0 && along <= square && aside * aside <= tolerance * tolerance * square;
}

}  // namespace

std::span<const std::span<const DrawnLine>> EdgeJoiner::join(std::span<const DrawnLine> edges,
                                                             float reach) {
  edges_ = edges;
  reach_ = reach;
  ends_.clear();
  for (uint32_t end = 0; end < 2 * edges.size(); ++end)
    ends_.push_back({cell_of(place_of(end)), end});
  std::ranges::sort(ends_);
  best_first_.resize(edges.size());
  std::iota(best_first_.begin(), best_first_.end(), 0);
  std::ranges::sort(best_first_, {},
                    [&](uint32_t i) { return std::pair(-edges[i].style.rank, i); });
  is_used_.assign(edges.size(), false);

  lines_.clear();
  lines_.reserve(edges.size());  // so that the paths' spans hold
  paths_.clear();
  for (const uint32_t seed : best_first_) {
    if (is_used_[seed]) continue;
    is_used_[seed] = true;
    const size_t first = lines_.size();
    lines_.push_back(edges[seed]);
    extend();
    const std::span<DrawnLine> half = std::span(lines_).subspan(first);
    std::ranges::reverse(half);
    for (DrawnLine& line : half) std::swap(line.from, line.to);
    extend();
    paths_.push_back(std::span(lines_).subspan(first));
  }
  return paths_;
}

ScreenPoint EdgeJoiner::place_of(uint32_t end) const {
  return end % 2 == 0 ? edges_[end / 2].from : edges_[end / 2].to;
}

/// Cells are counted from 1, so that each has neighbours on all sides.
uint32_t EdgeJoiner::cell_of(ScreenPoint point) const {
  const auto along = [&](float position) {
    return static_cast<uint32_t>(std::clamp(position / reach_ + 1, 1.0F, kCellsInRow - 2.0F));
  };
  return along(point.y) * kCellsInRow + along(point.x);
}

void EdgeJoiner::extend() {
  constexpr int kMostTried = 24;  // in a row of three cells, which bounds the cost of a crowd
  while (true) {
    DrawnLine& last = lines_.back();
    std::optional<uint32_t> best;
    const uint32_t middle = cell_of(last.to);
    for (const uint32_t cell : {middle - kCellsInRow, middle, middle + kCellsInRow}) {
      auto near = std::ranges::lower_bound(ends_, cell - 1, {}, &PlacedEnd::cell);
      for (int tried = 0; near != ends_.end() && near->cell <= cell + 1 && tried < kMostTried;
           ++near, ++tried) {
        const uint32_t edge = near->end / 2;
        const float gap = distance_between(place_of(near->end), last.to);
        // An edge that leads back to where the path is would add nothing.
        if (is_used_[edge] || gap > reach_ ||
            gap >= distance_between(place_of(near->end ^ 1), last.to))
          continue;
        if (!best || edges_[edge].style.rank > edges_[*best / 2].style.rank) best = near->end;
      }
    }
    if (!best) return;
    is_used_[*best / 2] = true;
    const DrawnLine next{last.to, place_of(*best ^ 1), edges_[*best / 2].style};
    if (next.style.color == last.style.color && runs_straight_on(last, next.to, reach_ / 5)) {
      last.to = next.to;
      last.style.rank =
          rank::in_tier(rank::kStructure, last.style.rank + next.style.rank - 2 * rank::kStructure);
    } else {
      lines_.push_back(next);
    }
  }
}

}  // namespace vecdoom::fit
