#pragma once

#include "cli/host.hpp"
#include "cli/presentation_options.hpp"

#include "sources/game/launcher/options.hpp"

namespace vecdoom::cli {

struct PlayOptions {
  HostOptions host;
  game::Options game;
  std::string listen;  // an address; empty for no socket
  bool interpolation = true;
  PresentationOptions display;
  std::filesystem::path trace;  // empty for none

  /// --engine, --deh, --warp and --demo.
  void add_game_to(CLI::App& command);

  /// Tells `game` where the WADs are, and sees that the trace would overwrite no input.
  void find_files();
};

/// Runs game, server and display until one of them ends.
void play_game(PlayOptions options);

}  // namespace vecdoom::cli
