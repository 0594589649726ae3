#include "renderer/drawn_sectors.hpp"

#include "renderer/specials.hpp"

namespace vecdoom::renderer {
namespace {

/// Boom leaves this gap between the spaces on either side of a fake plane.
constexpr Fixed kLeastStep{1};

void copy_flat(const DrawnPlane& from, DrawnPlane& to) {
  to.flat = from.flat;
  to.offset = from.offset;
}

}  // namespace

void DrawnSectors::place_eye(uint32_t sector, Fixed height) {
  const uint32_t control = level_.transfers().of_sector(sector).heights;
  viewer_control_ = control == wad::kNoIndex ? nullptr : &level_.map().sectors[control];
  eye_is_below_ = viewer_control_ != nullptr && height <= viewer_control_->floor;
  eye_is_above_ = viewer_control_ != nullptr && height >= viewer_control_->ceiling;
  colormap_lump_ = {};
  if (viewer_control_ == nullptr) return;
  // An eye exactly at a fake plane sees the outer space, but in the middle one's colours.
  const ColormapNames names = level_.transfers().colormaps_of(control);
  colormap_lump_ = height < viewer_control_->floor     ? names.below
                   : height > viewer_control_->ceiling ? names.above
                                                       : names.between;
}

DrawnSector DrawnSectors::get(uint32_t sector) const {
  DrawnSector drawn = without_fake_planes(sector);
  const uint32_t control_index = level_.transfers().of_sector(sector).heights;
  if (control_index == wad::kNoIndex) return drawn;
  const wad::Sector& control = level_.map().sectors[control_index];
  drawn.control = &control;

  if (eye_is_below_) {
    drawn = with_look_of(control_index, drawn);
    drawn.ceiling.height = control.floor - kLeastStep;
    // Sky in the control sector closes the space, so that the view is filled with the other flat.
    if (drawn.ceiling.is_sky()) {
      drawn.floor.height = control.floor;
      copy_flat(drawn.floor, drawn.ceiling);
    }
  } else if (eye_is_above_ && drawn.ceiling.height > control.ceiling) {
    drawn = with_look_of(control_index, drawn);
    drawn.harmful = false;
    drawn.floor.height = control.ceiling + kLeastStep;
    if (drawn.floor.is_sky()) {
      drawn.ceiling.height = control.ceiling;
      copy_flat(drawn.ceiling, drawn.floor);
    }
  } else {
    drawn.floor.height = control.floor;
    drawn.ceiling.height = control.ceiling;
  }
  return drawn;
}

/// Under water, Boom changes only the heights of a sector behind a line. That shows where the
/// front is a plain sector, such as a door: its floor then runs on into the water's.
DrawnSector DrawnSectors::get_behind(uint32_t sector, const DrawnSector& front) const {
  DrawnSector drawn = get(sector);
  if (!eye_is_below_ || drawn.control == nullptr) return drawn;
  DrawnSector own = without_fake_planes(sector);
  own.ceiling.height = drawn.ceiling.height;
  drawn.floor.height = own.floor.height;
  return front.control == nullptr ? own : drawn;
}

DrawnSector DrawnSectors::without_fake_planes(uint32_t sector) const {
  const std::vector<wad::Sector>& sectors = level_.map().sectors;
  const wad::Sector& own = sectors[sector];
  const SectorTransfers transfers = level_.transfers().of_sector(sector);
  const FlatOffsets offsets = level_.flat_offsets(sector);
  const auto light_from = [&](uint32_t source) {
    return source == wad::kNoIndex ? own.light : sectors[source].light;
  };
  return {.floor = {own.floor, own.floor_flat, light_from(transfers.floor_light), offsets.floor},
          .ceiling = {own.ceiling, own.ceiling_flat, light_from(transfers.ceiling_light),
                      offsets.ceiling},
          .light = own.light,
          .special = own.special,
          .harmful = is_harmful(own, level_.rules()),
          .sky_line = transfers.sky};
}

/// The control sector's flats and lights, at the heights that `drawn` has.
DrawnSector DrawnSectors::with_look_of(uint32_t control, DrawnSector drawn) const {
  DrawnSector look = without_fake_planes(control);
  look.floor.height = drawn.floor.height;
  look.ceiling.height = drawn.ceiling.height;
  drawn.floor = look.floor;
  drawn.ceiling = look.ceiling;
  drawn.light = look.light;
  return drawn;
}

}  // namespace vecdoom::renderer
