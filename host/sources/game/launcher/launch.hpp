#pragma once

#include "assets/wad/archive.hpp"
#include "base/process.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// Checks the options against the WADs, writes the files that the engine will read, and returns
/// the command that starts it. What need not outlive the game goes into `scratch`.
Command prepare_launch(const Options& options, const wad::Archive& archive,
                       const std::filesystem::path& scratch);

/// The library to preload: the one installed beside this program, or else the build tree's.
std::filesystem::path find_adapter();

/// By its size, which is close enough to show progress.
size_t estimated_tics(const std::string& demo, const wad::Archive& archive);

}  // namespace vecdoom::game
