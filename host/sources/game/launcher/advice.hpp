#pragma once

#include "assets/wad/archive.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

// A stock engine trusts its maps: given a bad one, it crashes or hangs and does not say why.

/// Throws an Error if the map is damaged, in a form that the engine cannot load, or for another
/// game than the IWAD.
void require_playable(Name map, const Options& options, const wad::Archive& archive);

/// Says so if the PWADs have maps and the IWAD's game reaches none of them; otherwise "".
std::string iwad_mismatch(const wad::Archive& archive);

/// A line to add to the message that an engine has failed: the likely cause or the cure, or "".
std::string advice_after_failure(const Options& options, const wad::Archive& archive,
                                 std::string_view last_words);

}  // namespace vecdoom::game
