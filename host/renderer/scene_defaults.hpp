#pragma once

#include <vector>

#include "assets/wad/resources.hpp"
#include "frame/scene.hpp"
#include "renderer/rules.hpp"

namespace vecdoom::renderer {

inline constexpr Fixed kEyeHeight = Fixed::from_int(41);

/// The sky that UMAPINFO names, if the engine reads it. Else that of an episode of Doom (ExMy), or
/// of a third of Doom II or Final Doom (MAPxx).
Name default_sky(Name map, const wad::Resources& resources, Rules rules);

/// The map's things as a single player on the middle skill meets them.
std::vector<Thing> spawn_things(const wad::Map& map, Rules rules);

}  // namespace vecdoom::renderer
