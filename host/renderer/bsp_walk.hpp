#pragma once

#include <vector>

#include "renderer/frame.hpp"
#include "renderer/solid_columns.hpp"
#include "renderer/wall_tiers.hpp"

namespace vecdoom::renderer {

/// Visits the map's subsectors front to back, and accepts each seg in the columns that no nearer
/// solid wall has closed.
class BspWalk {
 public:
  BspWalk(Frame& frame, Visplanes& visplanes, WallTiers& tiers)
      : frame_(frame), visplanes_(visplanes), tiers_(tiers) {}

  void run();

  /// In the order of first visit. Only things in these can be seen.
  std::span<const uint32_t> sectors() const { return sectors_; }

 private:
  void visit(wad::Child child);
  bool may_show(const wad::BoundingBox& box) const;
  void visit_subsector(const wad::Subsector& subsector);
  void visit_seg(uint32_t index, const DrawnSector& front, SubsectorPlanes& planes);

  Frame& frame_;
  Visplanes& visplanes_;
  WallTiers& tiers_;
  SolidColumns solid_;
  std::vector<uint32_t> sectors_;
  std::vector<bool> visited_;  // by sector
};

}  // namespace vecdoom::renderer
