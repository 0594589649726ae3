#include "renderer/visplanes.hpp"

#include <algorithm>
#include <utility>

#include "renderer/column_sharing.hpp"

namespace vecdoom::renderer {
namespace {

bool have_same_look(const Plane& a, const Plane& b) {
  return a.height == b.height && a.flat == b.flat && a.light == b.light && a.shows == b.shows &&
         a.x_offset == b.x_offset && a.y_offset == b.y_offset && a.mirrored == b.mirrored;
}

/// MBF takes the sky from the upper texture of the line's first side, which may scroll or animate.
Plane transferred_sky(const LevelState& level, const wad::Line& line) {
  constexpr uint16_t kMirroredSky = 271;
  constexpr int kUnitsPerColumn = 64;
  constexpr Fixed kRowsAboveUsualSky = Fixed::from_int(128);
  const wad::Side& side = level.map().sides[line.sides[0]];
  return {.flat = kSkyFlat,
          .shows = side.upper.empty() ? level.resources().textures().first_name()
                                      : level.texture_frame(side.upper),
          .x_offset = side.x_offset / kUnitsPerColumn,
          .y_offset = side.y_offset - kRowsAboveUsualSky,
          .mirrored = line.special == kMirroredSky};
}

}  // namespace

void Visplanes::reset() {
  for (Id id = 0; id < entries_.size(); ++id) {
    const auto [x1, x2] = entries_[id].claimed;
    if (x1 <= x2) std::fill(canvas(id) + x1, canvas(id) + x2 + 1, Rows{});
  }
  canvases_used_ = 0;
  entries_.clear();
  buckets_.fill(wad::kNoIndex);
}

Visplanes::Id Visplanes::find_floor(const DrawnSector& sector) {
  Plane key = key_of(sector.floor, sector.sky_line);
  key.harmful = sector.harmful;
  return find(key);
}

Visplanes::Id Visplanes::find_ceiling(const DrawnSector& sector) {
  return find(key_of(sector.ceiling, sector.sky_line));
}

Plane Visplanes::key_of(const DrawnPlane& drawn, uint32_t sky_line) const {
  if (!drawn.is_sky()) {
    return {.height = drawn.height,
            .flat = drawn.flat,
            .light = drawn.light,
            .x_offset = drawn.offset.x,
            .y_offset = drawn.offset.y};
  }
  const LevelState& level = frame_.level;
  return sky_line == wad::kNoIndex ? Plane{.flat = kSkyFlat, .shows = level.sky()}
                                   : transferred_sky(level, level.map().lines[sky_line]);
}

Visplanes::Id Visplanes::find(const Plane& key) {
  constexpr uint64_t kMixer = 0x9e3779b97f4a7c15;
  const uint64_t hash =
      (key.flat.bits() + static_cast<uint64_t>(key.height.raw + int64_t{key.light})) * kMixer;
  // Doom lets a harmful floor share a visplane with a harmless one of the same look.
  const bool merges_harm = !frame_.level.rules().is_boom();
  Id& bucket = buckets_[(hash >> 48) % buckets_.size()];
  for (Id id = bucket; id != wad::kNoIndex; id = entries_[id].next_in_bucket) {
    Plane& plane = entries_[id].plane;
    if (have_same_look(plane, key) && (merges_harm || plane.harmful == key.harmful)) {
      plane.harmful |= key.harmful;
      return id;
    }
  }
  entries_.push_back({key, {}, bucket});
  bucket = static_cast<Id>(entries_.size() - 1);
  return bucket;
}

Visplanes::Id Visplanes::split(Id id) {
  entries_.push_back({entries_[id].plane, {}});
  return static_cast<Id>(entries_.size() - 1);
}

Visplanes::Id Visplanes::claim(Id id, ColumnRange columns) {
  Entry& entry = entries_[id];
  if (entry.canvas != kNoCanvas) {
    const Rows* const marked = canvas(id);
    const int last = std::min(columns.x2, entry.claimed.x2);
    int x = std::max(columns.x1, entry.claimed.x1);
    while (x <= last && marked[x].empty()) ++x;
    if (x > last) {
      entry.claimed = {std::min(columns.x1, entry.claimed.x1),
                       std::max(columns.x2, entry.claimed.x2)};
      return id;
    }
    id = split(id);
  }
  const size_t end = canvases_used_ + frame_.visibility.size.width;
  canvases_.resize(std::max(canvases_.size(), end + WallColumns::kAtOnce));
  entries_[id].canvas = std::exchange(canvases_used_, end);
  entries_[id].claimed = columns;
  return id;
}

void Visplanes::export_all() {
  for (const Entry& entry : entries_) {
    if (entry.canvas == kNoCanvas) continue;
    const Rows* const marked = &canvases_[entry.canvas];
    auto [x1, x2] = entry.claimed;
    while (x1 <= x2 && marked[x1].empty()) ++x1;
    while (x1 <= x2 && marked[x2].empty()) --x2;
    if (x1 > x2) continue;

    Plane& plane = frame_.visibility.planes.emplace_back(entry.plane);
    plane.region = frame_.visibility.add_region(x1, {marked + x1, marked + x2 + 1});
    if (plane.flat != kSkyFlat) plane.shows = frame_.level.flat_frame(plane.flat);
  }
}

}  // namespace vecdoom::renderer
