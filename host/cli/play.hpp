#pragma once

#include "cli/display_options.hpp"
#include "cli/host.hpp"
#include "server/server.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::cli {

struct PlayOptions {
  HostOptions host;
  game::Options game;
  server::Options server{.address = ""};  // empty for a socket that nobody else can reach
  DisplayOptions display;
  std::filesystem::path trace;  // empty for none

  /// --engine, --deh, --warp and --demo.
  void add_game_to(CLI::App& command);

  /// Tells `game` where the WADs are, and sees that the trace would overwrite no input.
  void find_files();
};

/// Runs game, server and display until one of them ends.
void play_game(PlayOptions options);

}  // namespace vecdoom::cli
