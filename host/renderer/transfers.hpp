#pragma once

#include <unordered_map>
#include <vector>

#include "assets/wad/resources.hpp"
#include "renderer/rules.hpp"

namespace vecdoom::renderer {

/// Where a sector takes parts of its look from; kNoIndex for a part that is its own.
struct SectorTransfers {
  uint32_t heights = wad::kNoIndex;  // a sector, whose floor and ceiling are drawn in their place
  uint32_t floor_light = wad::kNoIndex;  // a sector
  uint32_t ceiling_light = wad::kNoIndex;
  uint32_t sky = wad::kNoIndex;  // a line
};

/// The lumps that replace COLORMAP, by where the eye is relative to a fake floor and ceiling.
struct ColormapNames {
  Name below;
  Name between;
  Name above;
};

bool has_transfer_lines(const wad::Map& map);

/// What Boom's and MBF's transfer lines set up as a map loads. It never changes afterwards.
class Transfers {
 public:
  Transfers() = default;

  /// Some of these lines' sides name lumps in place of textures. It clears those names in `map`.
  Transfers(wad::Map& map, const wad::Resources& resources, Rules rules);

  SectorTransfers of_sector(uint32_t sector) const {
    return sectors_.empty() ? SectorTransfers{} : sectors_[sector];
  }

  /// Of a sector that others take their heights from.
  ColormapNames colormaps_of(uint32_t control) const;

  /// Nothing for an opaque line. Else the lump of its blend table, or an empty name for the usual.
  std::optional<Name> blend_of(uint32_t line) const;

 private:
  void find_sector_transfers(const wad::Map& map, Rules rules);
  void take_colormaps(wad::Map& map, const wad::Colormaps& colormaps);
  void take_blend_tables(wad::Map& map, const wad::Archive& archive);

  std::vector<SectorTransfers> sectors_;  // empty if the map has none
  std::unordered_map<uint32_t, ColormapNames> colormaps_;
  std::unordered_map<uint32_t, Name> blends_;
};

}  // namespace vecdoom::renderer
