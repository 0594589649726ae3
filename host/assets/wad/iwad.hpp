#pragma once

#include <filesystem>

namespace vecdoom::wad {

/// Finds a WAD as Doom's ports do: as given, then by name in any letter case in the current
/// folder, DOOMWADDIR, DOOMWADPATH and the distribution's folders. Throws an Error that lists them.
std::filesystem::path find_wad(const std::filesystem::path& name);

/// An installed Freedoom, or failing that one of id Software's games.
std::filesystem::path find_default_iwad();

}  // namespace vecdoom::wad
