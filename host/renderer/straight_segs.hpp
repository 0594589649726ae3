#pragma once

#include "assets/wad/map.hpp"

namespace vecdoom::renderer {

/// A node builder rounds the vertices that it adds, so its segs stray from their lines. Doom draws
/// them as stored. dsda-doom puts them back on their lines and measures them afresh, as this does.
void straighten_segs(wad::Map& map);

}  // namespace vecdoom::renderer
