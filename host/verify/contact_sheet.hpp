#pragma once

#include <span>

#include "assets/art/source.hpp"
#include "assets/wad/resources.hpp"

namespace vecdoom::verify {

/// Each piece's raster beside its drawing, under its name and its number of segments.
RgbPicture contact_sheet(const wad::Resources& resources, art::Source& source,
                         std::span<const art::Piece> pieces);

}  // namespace vecdoom::verify
