#pragma once

#include "cli/host.hpp"
#include "cli/presentation_options.hpp"
#include "sources/game/launcher/loadout.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::cli {

struct PlayOptions {
  HostOptions host;
  game::Options game;
  std::string listen;  // an address; empty for no socket
  bool interpolation = true;
  PresentationOptions display;
  std::filesystem::path trace;  // empty for none
  std::vector<std::filesystem::path> loose_files;
  game::Loadout loadout;

  /// Loose files, --engine, --deh, --warp and --demo.
  void add_game_to(CLI::App& command);

  /// Sorts the files, picks the IWAD, tells `game` and `host` where they are, and sees that the
  /// trace would overwrite no input.
  void find_files();
};

/// Runs game, server and display until one of them ends. Call find_files() first.
void play_game(PlayOptions options, const CLI::App& command);

}  // namespace vecdoom::cli
