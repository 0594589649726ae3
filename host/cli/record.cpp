#include <spdlog/spdlog.h>

#include "base/interrupt.hpp"
#include "cli/game_trace.hpp"
#include "cli/play.hpp"
#include "sources/game/game.hpp"

namespace vecdoom::cli {
namespace {

struct RecordOptions {
  PlayOptions play;
  int most_tics = std::numeric_limits<int>::max();
};

/// A demo needs no display, and runs as fast as it can be read.
void record_demo(const RecordOptions& options) {
  const PlayOptions& play = options.play;
  catch_interrupts();
  const wad::Resources resources = play.host.wads.load();
  const bool replaces = exists(play.trace);
  GameTrace trace(play.trace, /*is_demo=*/true);
  game::Game game(resources, play.game);

  int tics = 0;
  for (; tics < options.most_tics; ++tics) {
    if (interrupted()) {
      fail("stopped by a signal after {} tics; {} {}", tics, play.trace.string(),
           replaces ? "is as it was" : "is not the whole demo");
    }
    const game::Tic* const tic = game.next();
    if (tic == nullptr) break;
    trace.write(tic->scene);
  }
  if (tics == 0) fail("stopped before the first tic");
  trace.finish();
  spdlog::info("recorded {} tic{} in {}", tics, tics == 1 ? "" : "s", play.trace.string());
}

}  // namespace

void add_record(CLI::App& app, const std::vector<std::string>& engine_arguments) {
  const auto options = std::make_shared<RecordOptions>();
  options->play.game.arguments = engine_arguments;
  CLI::App& command = *app.add_subcommand("record", "Write a trace of a demo, or of what you play");
  command.footer(
      "Without --demo it opens a window, as play does. A binary trace that a crash cuts short is\n"
      "good up to its last whole frame. Arguments after -- go to the engine.\n\n"
      "Example: vecdoom record --demo demo1 -o demo1.trace");
  command.add_option("-o,--output", options->play.trace, "Scenes: .jsonl or binary")
      ->required()
      ->type_name("TRACE");
  options->play.host.wads.add_to(command);
  options->play.add_game_to(command);
  command.add_option("--tics", options->most_tics, "Stop a demo after this many tics, 35 a second")
      ->type_name("N")
      ->check(from_one_to())
      ->needs("--demo");
  command.callback([options, &command] {
    options->play.find_files();
    options->play.game.demo.empty() ? play_game(options->play, command) : record_demo(*options);
  });
}

}  // namespace vecdoom::cli
