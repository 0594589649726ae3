#pragma once

#include "assets/wad/resources.hpp"
#include "sources/game/launcher/engines/description.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// What a game's WADs, patches and demo need in order to be played as they were meant.
struct Needs {
  FeatureSet features = FeatureSet::vanilla;
  /// The rules, in dsda-doom's numbers: those that the demo or the WADs declare, or else the
  /// oldest that have all that the content uses.
  int complevel = 0;
  /// What decided, such as "MAP13 has Boom's line special 242". Empty for plain vanilla content.
  std::string sign;
};

/// Looks at all of the content. Throws an Error that names the format if no engine of ours can
/// play it, as with UDMF and Hexen maps, ID24 and GZDoom mods.
Needs find_needs(const Options& options, const wad::Resources& resources);

}  // namespace vecdoom::game
