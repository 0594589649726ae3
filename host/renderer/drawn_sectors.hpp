#pragma once

#include "renderer/level_state.hpp"

namespace vecdoom::renderer {

/// A floor or a ceiling.
struct DrawnPlane {
  Fixed height;
  Name flat;
  int16_t light = 0;
  MapPoint offset;

  bool is_sky() const { return flat == kSkyFlat; }
  bool looks_like(const DrawnPlane& other) const {
    return flat == other.flat && light == other.light && offset == other.offset;
  }
};

/// A sector as it is drawn in this frame, once Boom's transfers have been applied to it.
struct DrawnSector {
  DrawnPlane floor;
  DrawnPlane ceiling;
  int16_t light = 0;  // of its walls
  int16_t special = 0;
  bool harmful = false;
  uint32_t sky_line = wad::kNoIndex;
  const wad::Sector* control = nullptr;  // the sector that its fake floor and ceiling come from
};

/// Gives each sector its look for one position of the eye.
///
/// A sector with a control sector is three spaces, one above the other, which the control's floor
/// and ceiling divide. Only one of them is drawn: that which the eye is in, in the viewer's own
/// sector. A viewer in a plain sector sees the middle one.
class DrawnSectors {
 public:
  explicit DrawnSectors(const LevelState& level) : level_(level) {}

  void place_eye(uint32_t sector, Fixed height);

  /// Null if the viewer's sector is a plain one.
  const wad::Sector* viewer_control() const { return viewer_control_; }

  /// The lump that replaces COLORMAP where the eye is; empty if none does.
  Name colormap_lump() const { return colormap_lump_; }

  DrawnSector get(uint32_t sector) const;

  /// For the far side of a line, which Boom treats a little differently under water.
  DrawnSector get_behind(uint32_t sector, const DrawnSector& front) const;

 private:
  DrawnSector without_fake_planes(uint32_t sector) const;
  DrawnSector with_look_of(uint32_t control, DrawnSector drawn) const;

  const LevelState& level_;
  const wad::Sector* viewer_control_ = nullptr;
  bool eye_is_below_ = false;
  bool eye_is_above_ = false;
  Name colormap_lump_;
};

}  // namespace vecdoom::renderer
