#pragma once

#include "assets/wad/map.hpp"
#include "assets/wad/map_lumps.hpp"

namespace vecdoom::wad {

inline constexpr size_t kLargestInflatedNodes = size_t{256} << 20;

/// Adds segs, subsectors and nodes to a map that has the rest. Reads Doom's own format, DeePBSP's,
/// and ZDoom's: XNOD and ZNOD in NODES, and XGLN, XGL2, XGL3, ZGLN, ZGL2 and ZGL3 in SSECTORS.
void load_nodes(const MapLumps& lumps, Map& map);

}  // namespace vecdoom::wad
