#include "renderer/fake_plane_clipping.hpp"

#include <algorithm>

namespace vecdoom::renderer {
namespace {

bool is_wholly_beyond(const ProjectedSprite& thing, const wad::Sector& control,
                      const wad::Sector* viewer_control, Fixed eye) {
  const bool from_below = viewer_control != nullptr && eye < viewer_control->floor;
  const bool from_above = viewer_control != nullptr && eye > viewer_control->ceiling;
  const bool beyond_floor = from_below ? thing.foot >= control.floor : thing.head < control.floor;
  const bool beyond_ceiling = from_above ? thing.head < control.ceiling && eye >= control.ceiling
                                         : thing.foot >= control.ceiling;
  return beyond_floor || beyond_ceiling;
}

}  // namespace

Rows rows_between_fake_planes(const ProjectedSprite& thing, const wad::Sector& control,
                              const Frame& frame) {
  const wad::Sector* viewer_control = frame.sectors.viewer_control();
  const Fixed eye = frame.camera().z;
  if (is_wholly_beyond(thing, control, viewer_control, eye)) return {};

  Rows rows = thing.rows;
  enum class Keep : uint8_t { above, below };
  const auto cut_at = [&](Fixed height, Keep keep) {
    const int64_t rise =
        int64_t{(height - eye).raw} * thing.sprite.y_scale.raw >> Fixed::kFractionBits;
    const int64_t row =
        (int64_t{frame.camera().horizon} * Fixed::kOne - rise) >> Fixed::kFractionBits;
    if (row < 0 || row >= frame.visibility.size.height) return;  // Boom then cuts nothing
    if (keep == Keep::above) {
      rows.bottom = std::min(rows.bottom, static_cast<int16_t>(row - 1));
    } else {
      rows.top = std::max(rows.top, static_cast<int16_t>(row + 1));
    }
  };

  // For a viewer in a plain sector, a fake floor above the eye cuts nothing.
  if (thing.foot < control.floor) {
    if (control.floor <= eye || (viewer_control != nullptr && eye > viewer_control->floor)) {
      cut_at(control.floor, Keep::above);
    } else if (viewer_control != nullptr) {
      cut_at(control.floor, Keep::below);
    }
  }
  if (thing.head > control.ceiling) {
    const bool from_above = viewer_control != nullptr && eye >= viewer_control->ceiling;
    cut_at(control.ceiling, from_above ? Keep::above : Keep::below);
  }
  return rows;
}

}  // namespace vecdoom::renderer
