#pragma once

#include "assets/wad/archive.hpp"
#include "base/process.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// All that goes into an engine's command line, in terms that every engine shares.
struct Launch {
  const Options& options;
  const wad::Archive& archive;
  std::filesystem::path scratch;  // removed when the game ends
  std::filesystem::path saves;
  std::vector<std::string> patches;
  std::vector<std::string> start;  // -warp or -playdemo, with its values
};

// Each of these writes the engine's settings into the scratch folder, and returns its command.

/// For Chocolate Doom and Crispy Doom.
Command chocolate_command(const Launch& launch);

Command dsda_command(const Launch& launch);

}  // namespace vecdoom::game
