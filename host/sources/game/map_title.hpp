#pragma once

#include "assets/wad/resources.hpp"
#include "frame/automap.hpp"

namespace vecdoom::game {

/// The map's lump name, with what UMAPINFO calls it or else with the tally's picture of its name.
/// A mod's map is not given the name of the map that it replaces.
MapTitle title_of(Name map, const wad::Resources& resources);

}  // namespace vecdoom::game
