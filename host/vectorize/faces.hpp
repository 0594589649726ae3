#pragma once

#include <vector>

#include "frame/visibility.hpp"
#include "vectorize/surface_mask.hpp"

namespace vecdoom::vectorize {

/// Accepted ranges of one sidedef that lie side by side on the screen. Drawing them as one leaves
/// no seam where the BSP split the wall.
struct Face {
  std::span<const Wall* const> ranges;  // left to right
  uint32_t owner = 0;                   // the index of the first

  const Wall& left() const { return *ranges.front(); }
  const Wall& right() const { return *ranges.back(); }

  /// Makes the surface mask one region of each range: `region_of(wall)`.
  template <typename RegionOf>
  void set_surface(SurfaceMask& surface, const Visibility& visibility, RegionOf region_of,
                   Gradient nearness = SurfaceMask::kUniformDepth) const {
    surface.start(left().x1);
    for (const Wall* wall : ranges) surface.extend(visibility.columns(region_of(*wall)));
    surface.finish(nearness);
  }
};

inline constexpr std::array kBands = {&Wall::upper, &Wall::middle, &Wall::lower};

class Faces {
 public:
  /// Front to back, by their leftmost range. Valid until the next call.
  std::span<const Face> find(const Visibility& visibility);

 private:
  std::vector<const Wall*> walls_;
  std::vector<Face> faces_;
};

}  // namespace vecdoom::vectorize
