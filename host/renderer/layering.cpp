#include "renderer/layering.hpp"

#include <algorithm>
#include <bit>

#include "frame/too_costly.hpp"

namespace vecdoom::renderer {
namespace {

constexpr Fixed kLowest{INT32_MIN};
constexpr Fixed kHighest{INT32_MAX};

bool is_behind(const Wall& wall, const wad::Seg& seg, const ProjectedSprite& projected) {
  const auto [farthest, nearest] = std::minmax(wall.scale1, wall.scale2);
  const Fixed scale = projected.sprite.y_scale;
  return nearest < scale ||
         (farthest < scale && !wad::is_left_of(projected.position, seg.start, seg.end - seg.start));
}

}  // namespace

void Layering::add_things(std::span<const uint32_t> sectors, std::span<const Opening> openings) {
  projected_.clear();
  order_.clear();
  for (const uint32_t sector : sectors) {
    if (!frame_.level.has_things_in(sector)) continue;
    const Surroundings around = surroundings_in(frame_, sector);
    frame_.level.for_each_thing_in(sector, [&](const Thing& thing) {
      if (const auto projected = project_thing(frame_, thing, around)) {
        order_.emplace_back(projected->sprite.y_scale, projected_.size());
        projected_.push_back(*projected);
      }
    });
  }
  size_t columns = 0;
  for (const ProjectedSprite& sprite : projected_) {
    columns += sprite.columns.x2 - sprite.columns.x1 + 1;
  }
  if (columns > kMostOverdraw * frame_.visibility.size.width) {
    throw TooCostly(fmt::format(
        "things: too costly to draw: the {} in view span the screen more than {} times over",
        projected_.size(), kMostOverdraw));
  }
  std::ranges::sort(order_);

  gather_silhouettes(openings);
  grate_layered_.assign(frame_.visibility.rows.size(), false);
  for (const auto& [scale, index] : order_) add_sprite(projected_[index]);
  for (const Silhouette& silhouette : silhouettes_) {
    add_grate(silhouette.wall, {silhouette.opening.x1, silhouette.opening.x2});
  }
}

void Layering::add_weapon(std::span<const WeaponSprite> weapon) {
  for (const WeaponSprite& part : weapon) {
    if (const auto projected = project_weapon(frame_, part)) {
      unclip(*projected);
      add_layer(*projected);
    }
  }
}

void Layering::gather_silhouettes(std::span<const Opening> openings) {
  const std::vector<Wall>& walls = frame_.visibility.walls;
  const Fixed eye = frame_.camera().z;
  silhouettes_.clear();
  for (auto index = static_cast<uint32_t>(walls.size()); index-- > 0;) {
    const Wall& wall = walls[index];
    Silhouette silhouette{index, openings[index].region, kHighest, kLowest};
    if (!wall.is_solid()) {
      const bool grate = !wall.grate.texture.empty();
      const SectorState& front = wall.front;
      const SectorState& back = *wall.back;
      // Where the walk stopped at this wall, no farther wall is there to hide a sprite.
      const bool is_last = openings[index].closes_columns;
      if (front.floor > back.floor) {
        silhouette.floor = front.floor;
      } else if (back.floor <= eye && is_last) {
        silhouette.floor = back.floor;
      } else if (back.floor <= eye && !grate) {
        silhouette.floor = kLowest;
      }
      if (front.ceiling < back.ceiling) {
        silhouette.ceiling = front.ceiling;
      } else if (back.ceiling >= eye && is_last) {
        silhouette.ceiling = back.ceiling;
      } else if (back.ceiling >= eye && !grate) {
        silhouette.ceiling = kHighest;
      }
    }
    if (silhouette.floor != kLowest || silhouette.ceiling != kHighest) {
      silhouettes_.push_back(silhouette);
    }
  }

  // So that each sprite meets only the walls near it.
  words_per_strip_ = silhouettes_.size() / 64 + 1;
  strips_.assign((frame_.visibility.size.width / kStripWidth + 1) * words_per_strip_, 0);
  for (size_t i = 0; i < silhouettes_.size(); ++i) {
    const Wall& wall = walls[silhouettes_[i].wall];
    for (int strip = wall.x1 / kStripWidth; strip <= wall.x2 / kStripWidth; ++strip) {
      strips_[strip * words_per_strip_ + i / 64] |= uint64_t{1} << (i % 64);
    }
  }
}

void Layering::add_sprite(const ProjectedSprite& projected) {
  const auto [x1, x2] = projected.columns;
  unclip(projected);
  for (size_t word = 0; word < words_per_strip_; ++word) {
    uint64_t near = 0;
    for (int strip = x1 / kStripWidth; strip <= x2 / kStripWidth; ++strip) {
      near |= strips_[strip * words_per_strip_ + word];
    }
    for (; near != 0; near &= near - 1) {
      clip(projected, silhouettes_[word * 64 + std::countr_zero(near)]);
    }
  }
  add_layer(projected);
}

void Layering::unclip(const ProjectedSprite& projected) {
  const auto last_row = static_cast<int16_t>(frame_.visibility.size.height - 1);
  clip_.assign(projected.columns.x2 - projected.columns.x1 + 1,
               Rows{projected.rows.top, std::min(projected.rows.bottom, last_row)});
}

void Layering::clip(const ProjectedSprite& projected, const Silhouette& silhouette) {
  const Wall& wall = frame_.visibility.walls[silhouette.wall];
  const ColumnRange shared{std::max(wall.x1, projected.columns.x1),
                           std::min(wall.x2, projected.columns.x2)};
  if (shared.x1 > shared.x2) return;
  if (is_behind(wall, frame_.level.map().segs[wall.seg], projected)) {
    add_grate(silhouette.wall, shared);
    return;
  }

  const auto clipped =
      std::span(clip_).subspan(shared.x1 - projected.columns.x1, shared.x2 - shared.x1 + 1);
  if (wall.is_solid()) {
    std::ranges::fill(clipped, Rows{});
    return;
  }
  const auto opening = frame_.visibility.columns(silhouette.opening).subspan(shared.x1 - wall.x1);
  // A side that does not clip is opened wide, so that the loop has no branch.
  const Rows spared{projected.head > silhouette.ceiling ? int16_t{INT16_MAX} : int16_t{0},
                    projected.foot < silhouette.floor ? int16_t{INT16_MIN} : int16_t{INT16_MAX}};
  for (size_t i = 0; i < clipped.size(); ++i) {
    clipped[i] = {std::max(clipped[i].top, std::min(opening[i].top, spared.top)),
                  std::min(clipped[i].bottom, std::max(opening[i].bottom, spared.bottom))};
  }
}

void Layering::add_layer(const ProjectedSprite& projected) {
  if (std::ranges::all_of(clip_, &Rows::empty)) return;
  Visibility& visibility = frame_.visibility;
  const auto [x1, x2] = projected.columns;
  visibility.layers.push_back(
      {Layer::Kind::sprite, static_cast<uint32_t>(visibility.sprites.size()), x1, x2});
  visibility.sprites.emplace_back(projected.sprite).clip = visibility.add_region(x1, clip_);
}

/// Each column of a grate is drawn once: before the first sprite that stands in front of it.
void Layering::add_grate(uint32_t wall, ColumnRange columns) {
  const Region region = frame_.visibility.walls[wall].grate.region;
  if (region.empty()) return;
  const auto layered = grate_layered_.begin() + region.first;
  for (int x = columns.x1; x <= columns.x2; ++x) {
    const int first = x;
    for (; x <= columns.x2 && !layered[x - region.x1]; ++x) layered[x - region.x1] = true;
    if (x > first) frame_.visibility.layers.push_back({Layer::Kind::grate, wall, first, x - 1});
  }
}

}  // namespace vecdoom::renderer
