#include "art/sketch.hpp"

#include <bit>
#include <numbers>

namespace vecdoom::art {
namespace {

uint8_t direction_bit(TexelPoint direction) {
  const long eighths = std::lround(std::atan2(direction.v, direction.u) * 8 / std::numbers::pi);
  return 1 << (eighths & 7);
}

}  // namespace

float Mark::rank() const {
  return strength * std::pow(std::min(length(points), 64.0F), 0.6F) /
         std::pow(static_cast<float>(segment_count(points)), 0.2F);
}

void sort_by_rank(std::vector<Mark>& marks) {
  std::ranges::stable_sort(marks, std::greater{}, &Mark::rank);
}

bool is_endless(const Path& path, Grid grid) {
  const TexelPoint extent = bounds_of(path).extent();
  return path.size() == 2 &&
         ((grid.wraps_across && extent == TexelPoint{float(grid.size.width), 0}) ||
          (grid.wraps_down && extent == TexelPoint{0, float(grid.size.height)}));
}

void Sketch::keep_clear(const Mask& area) {
  for (size_t i = 0; i < area.values.size(); ++i) taken_.values[i] |= area.values[i] ? 0xff : 0;
}

std::vector<Path> Sketch::free_parts(const Path& dense, float shortest) const {
  std::vector<Path> parts(1);
  for (size_t i = 0; i < dense.size(); ++i) {
    const TexelPoint along = dense[std::min(i + 2, dense.size() - 1)] - dense[i < 2 ? 0 : i - 2];
    if ((taken_[cell_of(dense[i])] & direction_bit(along)) == 0) {
      parts.back().push_back(dense[i]);
    } else if (!parts.back().empty()) {
      parts.emplace_back();
    }
  }
  // A path that only brushes other marks, as it must where it forks from one, stays whole.
  size_t free = 0;
  for (const Path& part : parts) free += part.size();
  if (dense.size() - free <= std::min<size_t>(dense.size() / 3, 3 + dense.size() / 10))
    return {dense};
  std::erase_if(parts, [&](const Path& part) { return length(part) < shortest; });
  return parts;
}

void Sketch::add(Mark mark) {
  const int reach = static_cast<int>(spacing_ / 0.7F);
  for (const auto [at, direction] : sample(mark.points, 0.7F)) {
    const uint8_t own = direction_bit(direction);
    const uint8_t alike = own | std::rotl(own, 1) | std::rotr(own, 1);
    for (int i = -reach; i <= reach; ++i) {
      taken_[cell_of(at + perpendicular(direction) * (i * spacing_ / reach))] |= alike;
    }
  }
  marks_.push_back(std::move(mark));
}

std::optional<TexelPoint> Sketch::landing(const Mark& own, Sample end, float reach) const {
  std::optional<TexelPoint> best;
  float least = reach;
  for (const Mark& other : marks_) {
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
      const float cost = std::max(ahead, -1.6F * ahead) + 0.5F * past_end;
      if (cost >= least || past_end > 0.75F * reach) continue;
      least = cost;
      best = end.at + end.direction * ahead;
    }
  }
  return best;
}

std::vector<Mark> Sketch::joined(float reach, float shortest_stray) && {
  std::vector<Mark> kept;
  for (Mark& mark : marks_) {
    Path& points = mark.points;
    int attached = 2;
    const auto attach = [&](TexelPoint& end, TexelPoint before) {
      const auto landed = landing(mark, {end, unit(end - before)}, reach);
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
    kept.push_back({points, mark.strength * (0.7F + 0.15F * attached)});
  }
  return kept;
}

}  // namespace vecdoom::art
