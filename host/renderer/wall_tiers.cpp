#include "renderer/wall_tiers.hpp"

#include <algorithm>
#include <utility>

#include "renderer/column_sharing.hpp"

namespace vecdoom::renderer {
namespace {

Edge edge_at(Fixed height, const Wall& wall, const Frame& frame) {
  const Fixed above_eye = height - frame.camera().z;
  const auto rise = [&](Fixed scale) {
    if (frame.projection.is_exact()) return int64_t{above_eye.raw} * scale.raw;
    constexpr int kDoomBits = 12;
    const int64_t coarse = (above_eye >> (Fixed::kFractionBits - kDoomBits)).raw;
    return (coarse * scale.raw >> Fixed::kFractionBits) * (Edge::kRow >> kDoomBits);
  };
  return {frame.camera().horizon * Edge::kRow - rise(wall.scale1),
          frame.projection.is_exact()
              ? -rise(wall.scale2 - wall.scale1) / std::max(wall.x2 - wall.x1, 1)
              : -rise(wall.scale_step())};
}

}  // namespace

void WallTiers::reset() {
  const Size size = frame_.visibility.size;
  open_.assign(size.width + WallColumns::kAtOnce, {0, static_cast<int16_t>(size.height - 1)});
  openings_.clear();
}

void WallTiers::accept(const Wall& laid_out, PlaneEnds ends, SubsectorPlanes& planes) {
  Visibility& visibility = frame_.visibility;
  Wall& wall = visibility.walls.emplace_back(laid_out);
  const bool marks_ceiling = planes.ceiling && ends.ceiling;
  const bool marks_floor = planes.floor && ends.floor;
  if (marks_ceiling) planes.ceiling = visplanes_.claim(*planes.ceiling, {wall.x1, wall.x2});
  // Under a sky floor and a sky ceiling, Doom's one visplane loses the ceiling's rows.
  if (marks_ceiling && marks_floor && planes.floor == planes.ceiling &&
      frame_.level.rules().is_boom()) {
    planes.floor = visplanes_.split(*planes.floor);
  }
  if (marks_floor) planes.floor = visplanes_.claim(*planes.floor, {wall.x1, wall.x2});

  const int width = wall.x2 - wall.x1 + 1;
  auto end = static_cast<uint32_t>(visibility.rows.size());
  const auto next_region = [&] {
    return Region{wall.x1, wall.x2, std::exchange(end, end + width)};
  };
  for (Band* band : {&wall.upper, &wall.middle, &wall.lower}) {
    if (!band->texture.empty()) band->region = next_region();
  }
  wall.window = next_region();
  const Region opening = wall.back ? next_region() : Region{};
  openings_.push_back({opening});
  if (!wall.grate.texture.empty()) wall.grate.region = opening;
  // Some processors write part of a vector by writing back the rest as it was.
  visibility.rows.resize(end + WallColumns::kAtOnce);

  const auto first_of = [&](Region region) {
    return region.empty() ? nullptr : &visibility.rows[region.first];
  };
  WallColumns columns{
      .count = width,
      .screen_rows = visibility.size.height,
      .is_portal = wall.back.has_value(),
      .planes_keep_rows = frame_.level.rules().is_boom(),
      .top = edge_at(wall.top(), wall, frame_),
      .bottom = edge_at(wall.front.floor, wall, frame_),
      .open = &open_[wall.x1],
      .window = first_of(wall.window),
      // Nothing shows through a shut door, even where it has no texture to close its columns.
      .opening = wall.is_solid() ? nullptr : first_of(opening),
      .ceiling = marks_ceiling ? visplanes_.canvas(*planes.ceiling) + wall.x1 : nullptr,
      .upper = first_of(wall.upper.region),
      .middle = first_of(wall.middle.region),
      .lower = first_of(wall.lower.region),
      .floor = marks_floor ? visplanes_.canvas(*planes.floor) + wall.x1 : nullptr};
  if (columns.upper != nullptr) columns.lintel = edge_at(wall.back->ceiling, wall, frame_);
  if (columns.lower != nullptr) columns.sill = edge_at(wall.back->floor, wall, frame_);
  share_columns(columns);
  visibility.rows.resize(end);
}

void WallTiers::close_filled_columns(SolidColumns& solid) {
  const Wall& wall = frame_.visibility.walls.back();
  for (int x = wall.x1; x <= wall.x2; ++x) {
    const int first = x;
    while (x <= wall.x2 && open_[x].empty()) ++x;
    if (x == first) continue;
    solid.close({first, x - 1});
    openings_.back().closes_columns = true;
  }
}

}  // namespace vecdoom::renderer
