#pragma once

#include <optional>
#include <vector>

#include "renderer/frame.hpp"
#include "renderer/solid_columns.hpp"
#include "renderer/visplanes.hpp"

namespace vecdoom::renderer {

/// The visplanes of the subsector being drawn; none for a plane that faces away from the camera.
struct SubsectorPlanes {
  std::optional<Visplanes::Id> floor;
  std::optional<Visplanes::Id> ceiling;
};

/// Whether a wall is the far end of the floor and the ceiling before it. One that is not runs on
/// behind the wall, and the next wall that ends it gets all its rows.
struct PlaneEnds {
  bool floor = true;
  bool ceiling = true;
};

/// What a two-sided wall left open. Sprites behind it are clipped to this.
struct Opening {
  Region region;
  bool closes_columns = false;  // nothing behind the wall was visited in some of them
};

/// Shares out what is still open of each column among a wall's bands and the ceiling and floor
/// before it. What remains is the opening through which farther walls show.
class WallTiers {
 public:
  WallTiers(Frame& frame, Visplanes& visplanes) : frame_(frame), visplanes_(visplanes) {}

  void reset();

  /// Fills the wall's regions and adds it to the frame's Visibility.
  void accept(const Wall& laid_out, PlaneEnds ends, SubsectorPlanes& planes);

  /// Closes those of the last wall's columns that have no row left open. Doom walks on behind them,
  /// and dsda-doom does not.
  void close_filled_columns(SolidColumns& solid);

  /// By wall.
  std::span<const Opening> openings() const { return openings_; }

 private:
  Frame& frame_;
  Visplanes& visplanes_;
  std::vector<Rows> open_;  // by column
  std::vector<Opening> openings_;
};

}  // namespace vecdoom::renderer
