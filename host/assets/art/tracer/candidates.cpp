#include "assets/art/tracer/candidates.hpp"

#include <bit>
#include <numbers>

namespace vecdoom::art {
namespace {

uint8_t direction_bit(TexelPoint direction) {
  const long eighths = std::lround(std::atan2(direction.v, direction.u) * 8 / std::numbers::pi);
  return 1 << (eighths & 7);
}

/// A level or upright candidate: from `first` to `last` on one axis, at `place` on the other.
struct Rule {
  float first = 0;
  float last = 0;
  float place = 0;
  float strength = 0;

  float reach() const { return last - first; }
};

/// Extends `rule` over `next`, if no more than a short break parts them.
bool absorb(Rule& rule, const Rule& next, float period) {
  if (std::abs(rule.place - next.place) > 1.6F) return false;
  const float middle = (rule.first + rule.last - next.first - next.last) / 2;
  const float shift = period * std::round(middle / period);
  const float first = std::min(rule.first, next.first + shift);
  const float last = std::max(rule.last, next.last + shift);
  const float total = rule.reach() + next.reach();
  if (last - first - total > std::min({10.0F, 0.2F * total, 0.7F * next.reach()})) return false;
  rule = {first, last, rule.place,
          (rule.strength * rule.reach() + next.strength * next.reach()) / total};
  return true;
}

std::vector<Rule> bridged(std::vector<Rule> rules, float period) {
  std::ranges::stable_sort(rules, std::greater{}, &Rule::reach);
  for (size_t i = 0; i < rules.size(); ++i) {
    for (size_t j = i + 1; j < rules.size(); ++j) {
      if (!absorb(rules[i], rules[j], period)) continue;
      rules.erase(rules.begin() + j);
      j = i;
    }
    if (period - rules[i].reach() <= std::min(10.0F, 0.12F * period)) {
      rules[i].first = 0;
      rules[i].last = period;
    }
  }
  return rules;
}

}  // namespace

float Candidate::rank() const {
  return strength * std::pow(std::min(length(points), 64.0F), 0.6F) /
         std::pow(static_cast<float>(segment_count(points)), 0.2F);
}

void sort_by_rank(std::vector<Candidate>& candidates) {
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::rank);
}

bool is_endless(const Path& path, TexelGrid grid) {
  const auto spans = [&](TexelPoint side) { return norm(bounds_of(path).extent() - side) < 0.01F; };
  return path.size() == 2 && ((grid.wraps_across && spans({float(grid.size.width), 0})) ||
                              (grid.wraps_down && spans({0, float(grid.size.height)})));
}

void CandidateSet::keep_clear(const Mask& area) {
  for (size_t i = 0; i < area.values.size(); ++i) taken_.values[i] |= area.values[i] ? 0xff : 0;
}

std::vector<Path> CandidateSet::free_parts(const Path& dense, float shortest) const {
  std::vector<Path> parts(1);
  for (size_t i = 0; i < dense.size(); ++i) {
    if ((taken_[cell_of(dense[i])] & direction_bit(direction_at(dense, i))) == 0) {
      parts.back().push_back(dense[i]);
    } else if (!parts.back().empty()) {
      parts.emplace_back();
    }
  }
  // A path that only brushes other candidates, as it must where it forks from one, stays whole.
  size_t free = 0;
  for (const Path& part : parts) free += part.size();
  if (dense.size() - free <= std::min<size_t>(dense.size() / 3, 3 + dense.size() / 10))
    return {dense};
  std::erase_if(parts, [&](const Path& part) { return length(part) < shortest; });
  return parts;
}

void CandidateSet::keep_clear(const Path& path, float spacing) {
  const int reach = static_cast<int>(spacing / 0.7F);
  for (const auto [at, direction] : sample(path, 0.7F)) {
    const uint8_t own = direction_bit(direction);
    const uint8_t alike = own | std::rotl(own, 1) | std::rotr(own, 1);
    for (int i = -reach; i <= reach; ++i) {
      taken_[cell_of(at + perpendicular(direction) * (i * spacing / reach))] |= alike;
    }
  }
}

bool CandidateSet::crosses(TexelPoint point) const {
  const auto is_taken = [&](Cell offset) { return taken_[cell_of(point) + offset] != 0; };
  return std::ranges::all_of(kNeighbours, is_taken);
}

void CandidateSet::add(Candidate candidate) {
  keep_clear(candidate.points, spacing_);
  candidates_.push_back(std::move(candidate));
}

void CandidateSet::bridge_rules() {
  const Size size = taken_.grid.size;
  for (const bool level : {true, false}) {
    const auto turned = [&](TexelPoint point) {
      return level ? point : TexelPoint{point.v, point.u};
    };
    std::vector<Rule> rules;
    std::erase_if(candidates_, [&](const Candidate& candidate) {
      const TexelPoint a = turned(candidate.points.front());
      const TexelPoint b = turned(candidate.points.back());
      if (candidate.points.size() > 2 || a.v != b.v) return false;
      rules.push_back({std::min(a.u, b.u), std::max(a.u, b.u), a.v, candidate.strength});
      return true;
    });
    for (const Rule& rule : bridged(std::move(rules), level ? size.width : size.height)) {
      candidates_.push_back(
          {{turned({rule.first, rule.place}), turned({rule.last, rule.place})}, rule.strength});
    }
  }
}

std::optional<TexelPoint> CandidateSet::landing(const Candidate& own, Sample end,
                                                float reach) const {
  std::optional<TexelPoint> best;
  float least = reach;
  const float overhang = length(own.points) / 3;
  for (const Candidate& other : candidates_) {
    if (&other == &own) continue;
    for (size_t i = 1; i < other.points.size(); ++i) {
      const TexelPoint half = (other.points[i] - other.points[i - 1]) * 0.5F;
      const TexelPoint offset = taken_.grid.repeat_near(other.points[i] - half, end.at) - end.at;
      if (std::abs(offset.u) > std::abs(half.u) + 2 * reach ||
          std::abs(offset.v) > std::abs(half.v) + 2 * reach) {
        continue;
      }
      const float sine = cross(end.direction, unit(half));
      if (std::abs(sine) < 0.4F) continue;
      const float ahead = cross(offset, unit(half)) / sine;
      const float past_end =
          std::max(0.0F, std::abs(cross(offset, end.direction) / sine) - norm(half));
      const float cost =
          (ahead > -overhang ? std::max(ahead, -0.55F * ahead) : reach) + 0.7F * past_end;
      if (cost >= least || past_end > 0.75F * reach) continue;
      least = cost;
      best = end.at + end.direction * ahead;
    }
  }
  return best;
}

std::vector<Candidate> CandidateSet::joined(float reach, float shortest_stray) && {
  std::vector<Candidate> kept;
  for (Candidate& candidate : candidates_) {
    Path& points = candidate.points;
    int attached = 2;
    const auto attach = [&](TexelPoint& end, TexelPoint before) {
      const auto landed = landing(candidate, {end, unit(end - before)}, reach);
      if (landed && dot(*landed - before, end - before) > 0) {
        end = *landed;
      } else {
        --attached;
      }
    };
    if (!is_closed(points) && !is_endless(points, taken_.grid)) {
      attach(points.front(), points[1]);
      attach(points.back(), points.end()[-2]);
    }
    if (length(points) < std::max(3.0F, shortest_stray * (1 - 0.45F * attached))) continue;
    kept.push_back({points, candidate.strength * (0.6F + 0.2F * attached)});
  }
  return kept;
}

}  // namespace vecdoom::art
