#pragma once

#include <vector>

#include "assets/wad/map.hpp"
#include "assets/wad/textures.hpp"
#include "frame/scene.hpp"

namespace vecdoom::renderer {

inline constexpr Fixed kEyeHeight = Fixed::from_int(41);

/// The sky of an episode of Doom (ExMy), or of a third of Doom II or Final Doom (MAPxx).
Name default_sky(Name map, const wad::Textures& textures);

/// The map's things as a single player on the middle skill meets them.
std::vector<Thing> spawn_things(const wad::Map& map);

}  // namespace vecdoom::renderer
