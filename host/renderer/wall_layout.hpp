#pragma once

#include "renderer/frame.hpp"

namespace vecdoom::renderer {

/// All that follows from a seg and the camera alone: its scale, its rooms, and which textures it
/// shows and where they are pegged. The regions are left for WallTiers to fill.
/// `to_start` is the direction from the camera to the seg's first vertex.
Wall lay_out_wall(const Frame& frame, uint32_t seg_index, const DrawnSector& front,
                  const std::optional<DrawnSector>& back, Angle to_start, ColumnRange columns);

}  // namespace vecdoom::renderer
