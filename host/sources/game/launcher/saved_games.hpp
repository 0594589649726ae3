#pragma once

#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// Returns the folder under `root` for the saved games of these WADs and patches in this engine,
/// and makes it if need be.
///
/// A mod is known by its contents, so it keeps its folder when it is moved or renamed. Contents
/// that are new get a new folder, so no mod ever replaces another's saves. That folder starts with
/// copies of the saves of whatever was last played from the same paths, which may be an earlier
/// version of the mod, or else of those that vecdoom 0.1 kept under the same file names.
///
/// Tells `options.notify` if another engine has saves for the mod.
std::filesystem::path prepare_save_folder(const std::filesystem::path& root,
                                          const Options& options);

}  // namespace vecdoom::game
