#pragma once

#include <optional>
#include <vector>

#include "renderer/frame.hpp"
#include "renderer/visplanes.hpp"

namespace vecdoom::renderer {

/// The visplanes of the subsector being drawn; none for a plane that faces away from the camera.
struct SubsectorPlanes {
  std::optional<Visplanes::Id> floor;
  std::optional<Visplanes::Id> ceiling;
};

/// Shares out what is still open of each column among a wall's bands and the ceiling and floor
/// before it. What remains is the opening through which farther walls show.
class WallTiers {
 public:
  WallTiers(Frame& frame, Visplanes& visplanes) : frame_(frame), visplanes_(visplanes) {}

  void reset();

  /// Fills the wall's regions and adds it to the frame's Visibility.
  void accept(const Wall& laid_out, SubsectorPlanes& planes);

  /// By wall: what each two-sided wall left open. Sprites behind it are clipped to this.
  std::span<const Region> openings() const { return openings_; }

 private:
  Frame& frame_;
  Visplanes& visplanes_;
  std::vector<Rows> open_;  // by column
  std::vector<Region> openings_;
};

}  // namespace vecdoom::renderer
