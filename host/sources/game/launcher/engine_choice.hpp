#pragma once

#include "assets/wad/resources.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// The program that `options` names. If it names none: Chocolate Doom, unless the PWADs need Crispy
/// Doom and that is installed. Throws an Error if there is no such program.
std::filesystem::path choose_engine(const Options& options, const wad::Resources& resources);

}  // namespace vecdoom::game
