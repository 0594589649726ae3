#include "renderer/visplanes.hpp"

#include <algorithm>

namespace vecdoom::renderer {

void Visplanes::reset() {
  entries_.clear();
  buckets_.fill(wad::kNoIndex);
}

Visplanes::Id Visplanes::find(Fixed height, Name flat, int16_t light, bool harmful) {
  if (flat == kSkyFlat) {
    height = {};
    light = 0;
  }
  constexpr uint64_t kMixer = 0x9e3779b97f4a7c15;
  const uint64_t hash = (flat.bits() + static_cast<uint64_t>(height.raw + int64_t{light})) * kMixer;
  Id& bucket = buckets_[(hash >> 48) % buckets_.size()];
  for (Id id = bucket; id != wad::kNoIndex; id = entries_[id].next_in_bucket) {
    Plane& plane = entries_[id].plane;
    if (plane.height == height && plane.flat == flat && plane.light == light) {
      plane.harmful |= harmful;
      return id;
    }
  }
  entries_.push_back(
      {{.height = height, .flat = flat, .light = light, .harmful = harmful}, {}, bucket});
  bucket = static_cast<Id>(entries_.size() - 1);
  return bucket;
}

Visplanes::Id Visplanes::claim(Id id, ColumnRange columns) {
  Visibility& visibility = frame_.visibility;
  Entry& entry = entries_[id];
  if (!entry.plane.region.empty()) {
    const std::span<const Rows> marked = visibility.columns(entry.plane.region);
    const int last = std::min(columns.x2, entry.claimed.x2);
    int x = std::max(columns.x1, entry.claimed.x1);
    while (x <= last && marked[x].empty()) ++x;
    if (x > last) {
      entry.claimed = {std::min(columns.x1, entry.claimed.x1),
                       std::max(columns.x2, entry.claimed.x2)};
      return id;
    }
    id = static_cast<Id>(entries_.size());
    entries_.push_back({entry.plane, {}});
  }
  entries_[id].claimed = columns;
  entries_[id].plane.region = visibility.add_region(0, visibility.size.width - 1);
  return id;
}

void Visplanes::export_all() {
  for (const Entry& entry : entries_) {
    const std::span<const Rows> marked = frame_.visibility.columns(entry.plane.region);
    auto [x1, x2] = entry.claimed;
    while (x1 <= x2 && marked[x1].empty()) ++x1;
    while (x1 <= x2 && marked[x2].empty()) --x2;
    if (x1 > x2) continue;

    Plane& plane = frame_.visibility.planes.emplace_back(entry.plane);
    plane.region = {x1, x2, plane.region.first + x1};
    plane.shows = plane.flat == kSkyFlat ? frame_.level.sky() : frame_.level.flat_frame(plane.flat);
  }
}

}  // namespace vecdoom::renderer
