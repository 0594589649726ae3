#pragma once

#include "assets/wad/archive.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// The arguments that make the engine load the WADs and patches as `archive` has them.
std::vector<std::string> wad_arguments(const Options& options, const wad::Archive& archive,
                                       const std::filesystem::path& scratch);

}  // namespace vecdoom::game
