#include "renderer/wall_tiers.hpp"
#include "base/vectorized.hpp"

#include <algorithm>

namespace vecdoom::renderer {
namespace {

/// Follows a height along a wall, column by column.
class Edge {
 public:
  Edge(const Wall& wall, Fixed height, const Frame& frame) : rows_(frame.visibility.size.height) {
    const Fixed above_eye = height - frame.camera().z;
    const auto rise = [&](Fixed scale) {
      if (frame.projection.is_exact()) return int64_t{above_eye.raw} * scale.raw;
      constexpr int kDoomBits = 12;
      const int64_t coarse = (above_eye >> (Fixed::kFractionBits - kDoomBits)).raw;
      return (coarse * scale.raw >> Fixed::kFractionBits) * (kRow >> kDoomBits);
    };
    position_ = frame.camera().horizon * kRow - rise(wall.scale1);
    step_ = frame.projection.is_exact()
                ? -rise(wall.scale2 - wall.scale1) / std::max(wall.x2 - wall.x1, 1)
                : -rise(wall.scale_step());
  }

  // Both stop just off the screen, so that a row always fits in Rows.
  int row_below() const { return bounded((position_ + kRow - 1) >> kBits); }
  int row_above() const { return bounded(position_ >> kBits); }

  void advance() { position_ += step_; }

 private:
  static constexpr int kBits = 32;
  static constexpr int64_t kRow = int64_t{1} << kBits;

  int bounded(int64_t row) const { return std::min(std::max(static_cast<int>(row), -1), rows_); }

  int64_t position_;
  int64_t step_;
  int rows_;
};

Rows rows_from(int top, int bottom) {
  return {static_cast<int16_t>(top), static_cast<int16_t>(bottom)};
}

/// Leaves a plane's column as it is if there are no rows to give it.
void mark(Rows& column, int top, int bottom) {
  column = rows_from(top <= bottom ? top : column.top, top <= bottom ? bottom : column.bottom);
}

bool ends_floor(const Wall& wall) {
  return wall.is_solid() || wall.back->floor != wall.front.floor ||
         wall.back->floor_flat != wall.front.floor_flat || wall.back->light != wall.front.light;
}

bool ends_ceiling(const Wall& wall) {
  return wall.is_solid() || wall.back->ceiling != wall.top() ||
         wall.back->ceiling_flat != wall.front.ceiling_flat || wall.back->light != wall.front.light;
}

}  // namespace

/// Where each part of a column goes. All start at the wall's first column; an empty one is absent.
struct WallTiers::Targets {
  std::span<Rows> ceiling;
  std::span<Rows> upper;
  std::span<Rows> middle;
  std::span<Rows> lower;
  std::span<Rows> floor;
};

void WallTiers::reset() {
  const Size size = frame_.visibility.size;
  open_.assign(size.width, rows_from(0, size.height - 1));
  face_.resize(size.width);
  openings_.clear();
}

void WallTiers::accept(Wall wall, SubsectorPlanes& planes) {
  Visibility& visibility = frame_.visibility;
  const auto claim = [&](std::optional<Visplanes::Id>& id, bool ends_here) {
    if (!id || !ends_here) return Region{};
    id = visplanes_.claim(*id, {wall.x1, wall.x2});
    return Region{wall.x1, wall.x2, visplanes_.canvas(*id).first + wall.x1};
  };
  const Region ceiling = claim(planes.ceiling, ends_ceiling(wall));
  const Region floor = claim(planes.floor, ends_floor(wall));
  for (Band* band : {&wall.upper, &wall.middle, &wall.lower}) {
    if (!band->texture.empty()) band->region = visibility.add_region(wall.x1, wall.x2);
  }
  wall.window =
      visibility.add_region(wall.x1, std::span(open_).subspan(wall.x1, wall.x2 - wall.x1 + 1));

  const Targets targets{visibility.columns(ceiling), visibility.columns(wall.upper.region),
                        visibility.columns(wall.middle.region),
                        visibility.columns(wall.lower.region), visibility.columns(floor)};
  if (wall.back) {
    cut_portal(wall, targets);
    openings_.push_back(record_opening(wall));
    if (!wall.grate.texture.empty()) wall.grate.region = openings_.back();
  } else {
    find_face(
        wall, targets,
        targets.middle.empty() ? std::span(face_).first(wall.window.width()) : targets.middle);
    openings_.emplace_back();
  }
  visibility.walls.push_back(wall);
}

/// Gives the planes what lies above and below the wall, and `face` the rows between.
VECDOOM_VECTORIZED void WallTiers::find_face(const Wall& wall, const Targets& targets,
                                             std::span<Rows> face) {
  const Rows* const open = &open_[wall.x1];
  Edge top(wall, wall.top(), frame_);
  Edge bottom(wall, wall.front.floor, frame_);
  for (size_t i = 0; i < face.size(); ++i, top.advance(), bottom.advance()) {
    face[i] = rows_from(std::max(top.row_below(), int{open[i].top}),
                        std::min(bottom.row_above(), int{open[i].bottom}));
  }
  for (size_t i = 0; i < targets.ceiling.size(); ++i) {
    mark(targets.ceiling[i], open[i].top, std::min(face[i].top - 1, int{open[i].bottom}));
  }
  for (size_t i = 0; i < targets.floor.size(); ++i) {
    mark(targets.floor[i], std::max(face[i].bottom + 1, int{open[i].top}), open[i].bottom);
  }
}

// One loop for each part, which has no branch and so is vectorized.
VECDOOM_VECTORIZED void WallTiers::cut_portal(const Wall& wall, const Targets& targets) {
  const std::span<Rows> open = std::span(open_).subspan(wall.x1, wall.window.width());
  const std::span<Rows> face = std::span(face_).first(open.size());
  find_face(wall, targets, face);

  if (!targets.upper.empty()) {
    Edge lintel(wall, wall.back->ceiling, frame_);
    for (size_t i = 0; i < open.size(); ++i, lintel.advance()) {
      const int top = face[i].top;
      const int bottom = std::min(lintel.row_above(), int{open[i].bottom});
      targets.upper[i] = rows_from(top, bottom);
      open[i] = rows_from(std::max(bottom + 1, top), open[i].bottom);
    }
  } else if (!targets.ceiling.empty()) {
    for (size_t i = 0; i < open.size(); ++i) open[i] = rows_from(face[i].top, open[i].bottom);
  }
  if (!targets.lower.empty()) {
    Edge sill(wall, wall.back->floor, frame_);
    for (size_t i = 0; i < open.size(); ++i, sill.advance()) {
      const int top = std::max(sill.row_below(), int{open[i].top});
      const int bottom = face[i].bottom;
      targets.lower[i] = rows_from(top, bottom);
      open[i] = rows_from(open[i].top, std::min(top - 1, bottom));
    }
  } else if (!targets.floor.empty()) {
    for (size_t i = 0; i < open.size(); ++i) open[i] = rows_from(open[i].top, face[i].bottom);
  }
}

Region WallTiers::record_opening(const Wall& wall) {
  // Nothing shows through a shut door, even where it has no texture to close its columns.
  if (wall.is_solid()) return frame_.visibility.add_region(wall.x1, wall.x2);
  return frame_.visibility.add_region(wall.x1,
                                      std::span(open_).subspan(wall.x1, wall.window.width()));
}

}  // namespace vecdoom::renderer
