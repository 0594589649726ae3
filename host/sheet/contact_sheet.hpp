#pragma once

#include <span>

#include "art/source.hpp"
#include "wad/resources.hpp"

namespace vecdoom::sheet {

/// Each piece's raster beside its drawing, under its name and its number of segments.
RgbPicture contact_sheet(const wad::Resources& resources, art::Source& source,
                         std::span<const art::Piece> pieces);

}  // namespace vecdoom::sheet
