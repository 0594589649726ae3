#include "renderer/visplanes.hpp"

#include <algorithm>
#include <utility>

#include "renderer/column_sharing.hpp"

namespace vecdoom::renderer {

void Visplanes::reset() {
  for (Id id = 0; id < entries_.size(); ++id) {
    const auto [x1, x2] = entries_[id].claimed;
    if (x1 <= x2) std::fill(canvas(id) + x1, canvas(id) + x2 + 1, Rows{});
  }
  canvases_used_ = 0;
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
    id = static_cast<Id>(entries_.size());
    entries_.push_back({entry.plane, {}});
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
    plane.shows = plane.flat == kSkyFlat ? frame_.level.sky() : frame_.level.flat_frame(plane.flat);
  }
}

}  // namespace vecdoom::renderer
