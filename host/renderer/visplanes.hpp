#pragma once

#include <array>
#include <vector>

#include "renderer/frame.hpp"

namespace vecdoom::renderer {

/// Collects floors and ceilings. Surfaces with one key share a visplane for as long as it needs
/// only one run of rows in each column; then another is split off.
class Visplanes {
 public:
  using Id = uint32_t;

  explicit Visplanes(Frame& frame) : frame_(frame) {}

  void reset();

  /// The first visplane for the sector's floor, or its ceiling.
  Id find_floor(const DrawnSector& sector);
  Id find_ceiling(const DrawnSector& sector);

  /// `id` if it is still free in those columns, or else a new visplane with its key.
  Id claim(Id id, ColumnRange columns);

  /// A new visplane with the key of `id`, not yet claimed.
  Id split(Id id);

  /// By column of the screen, for a visplane that claim() returned. Valid until the next claim().
  Rows* canvas(Id id) { return &canvases_[entries_[id].canvas]; }

  /// Adds those that have any pixel to the frame's Visibility.
  void export_all();

 private:
  static constexpr size_t kNoCanvas = SIZE_MAX;

  struct Entry {
    Plane plane;
    ColumnRange claimed;
    Id next_in_bucket = wad::kNoIndex;
    size_t canvas = kNoCanvas;  // where it starts
  };

  Plane key_of(const DrawnPlane& drawn, uint32_t sky_line) const;
  Id find(const Plane& key);

  Frame& frame_;
  std::vector<Entry> entries_;
  std::vector<Rows> canvases_;  // empty but for the columns that are claimed
  size_t canvases_used_ = 0;
  std::array<Id, 1024> buckets_{};
};

}  // namespace vecdoom::renderer
