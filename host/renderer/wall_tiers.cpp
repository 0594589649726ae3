#include "renderer/wall_tiers.hpp"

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

  int bounded(int64_t row) const { return static_cast<int>(std::clamp<int64_t>(row, -1, rows_)); }

  int64_t position_;
  int64_t step_;
  int64_t rows_;
};

Rows rows_from(int top, int bottom) {
  return {static_cast<int16_t>(top), static_cast<int16_t>(bottom)};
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

  /// Gives the planes what lies above and below the wall, and returns the rows between.
  Rows mark_planes(size_t i, Rows open, const Edge& top_edge, const Edge& bottom_edge) const {
    const int top = std::max(top_edge.row_below(), int{open.top});
    const int bottom = std::min(bottom_edge.row_above(), int{open.bottom});
    const Rows above = rows_from(open.top, std::min(top - 1, int{open.bottom}));
    const Rows below = rows_from(std::max(bottom + 1, int{open.top}), open.bottom);
    if (!ceiling.empty() && !above.empty()) ceiling[i] = above;
    if (!floor.empty() && !below.empty()) floor[i] = below;
    return rows_from(top, bottom);
  }
};

void WallTiers::reset() {
  const Size size = frame_.visibility.size;
  open_.assign(size.width, rows_from(0, size.height - 1));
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
    cut_solid(wall, targets);
    openings_.emplace_back();
  }
  visibility.walls.push_back(wall);
}

void WallTiers::cut_solid(const Wall& wall, const Targets& targets) {
  Edge top(wall, wall.top(), frame_);
  Edge bottom(wall, wall.front.floor, frame_);
  for (int i = 0; i < wall.window.width(); ++i, top.advance(), bottom.advance()) {
    const Rows face = targets.mark_planes(i, open_[wall.x1 + i], top, bottom);
    if (!targets.middle.empty()) targets.middle[i] = face;
  }
}

void WallTiers::cut_portal(const Wall& wall, const Targets& targets) {
  Edge top(wall, wall.top(), frame_);
  Edge bottom(wall, wall.front.floor, frame_);
  Edge lintel(wall, wall.back->ceiling, frame_);
  Edge sill(wall, wall.back->floor, frame_);
  for (int i = 0; i < wall.window.width(); ++i) {
    Rows open = open_[wall.x1 + i];
    const Rows face = targets.mark_planes(i, open, top, bottom);

    if (!targets.upper.empty()) {
      const Rows band = rows_from(face.top, std::min(lintel.row_above(), int{open.bottom}));
      targets.upper[i] = band;
      open.top = static_cast<int16_t>(std::max(band.bottom + 1, int{face.top}));
    } else if (!targets.ceiling.empty()) {
      open.top = face.top;
    }
    if (!targets.lower.empty()) {
      const Rows band = rows_from(std::max(sill.row_below(), int{open.top}), face.bottom);
      targets.lower[i] = band;
      open.bottom = static_cast<int16_t>(std::min(band.top - 1, int{face.bottom}));
    } else if (!targets.floor.empty()) {
      open.bottom = face.bottom;
    }

    open_[wall.x1 + i] = open;
    top.advance();
    bottom.advance();
    lintel.advance();
    sill.advance();
  }
}

Region WallTiers::record_opening(const Wall& wall) {
  // Nothing shows through a shut door, even where it has no texture to close its columns.
  if (wall.is_solid()) return frame_.visibility.add_region(wall.x1, wall.x2);
  return frame_.visibility.add_region(wall.x1,
                                      std::span(open_).subspan(wall.x1, wall.window.width()));
}

}  // namespace vecdoom::renderer
