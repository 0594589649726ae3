#include "cli/play.hpp"

#include <spdlog/spdlog.h>

#include "base/files.hpp"

#include "base/interrupt.hpp"
#include "outputs/fpga/icebreaker/profile.hpp"
#include "outputs/window/window.hpp"
#include "protocol/files.hpp"
#include "server/local_client.hpp"
#include "server/server.hpp"
#include "sources/game/runner.hpp"

namespace vecdoom::cli {

void PlayOptions::add_game_to(CLI::App& command) {
  command.add_option("--deh", game.patches, "DeHackEd patches, in order")->type_name("FILE");
  command.add_option("--engine", game.engine, "chocolate-doom, crispy-doom, or the path of either")
      ->type_name("PROGRAM")
      ->capture_default_str();
  CLI::Option* warp =
      command.add_option("--warp", game.warp, "Start on this map: E1M2, MAP07")->type_name("MAP");
  command.add_option("--demo", game.demo, "Play a demo: a lump such as demo1, or an .lmp file")
      ->type_name("NAME|FILE")
      ->excludes(warp);
}

void PlayOptions::find_files() {
  game.wads = host.wads.find();
  std::vector<std::filesystem::path> inputs = game.wads;
  inputs.insert(inputs.end(), game.patches.begin(), game.patches.end());
  if (std::filesystem::exists(game.demo)) inputs.emplace_back(game.demo);
  require_apart(inputs, {trace});
}

void play_game(PlayOptions options) {
  const bool attended = !options.display.view.headless;
  if (attended) require_screen();
  options.game.attended = attended;
  if (attended && options.display.output.device.name == "scope") {
    spdlog::info("the scope has the default sound card, so the game is silent; see scope:CARD");
    options.game.arguments.emplace_back("-nosound");
  }
  options.find_files();
  // A player would rather not wait for art to be traced; a picture that is kept should have it all.
  options.host.art.background = options.display.view.png.empty();

  catch_interrupts();
  Host host(options.host);
  game::Game game(host.resources, options.game);
  const std::unique_ptr<display::Display> display = options.display.open();

  server::FrameMaker maker(host.pipeline, fpga::stock_profile(), options.interpolation);
  std::optional<server::Server> server;
  if (!options.listen.empty()) server.emplace(maker, server::Options{options.listen});
  server::LocalClient producer(maker);
  const auto subscribe = [&] { return feed_from(std::make_shared<server::LocalClient>(maker)); };
  display::Feed feed = subscribe();
  std::optional<protocol::Writer<Scene>> trace;
  if (!options.trace.empty()) trace.emplace(options.trace, protocol::Saving::each_frame);

  game::Runner runner(
      game,
      [&](const Scene& scene) {
        if (trace) trace->write(scene);
        producer.send(scene);
      },
      feed.stop);
  feed.check = [&] { runner.finish(); };
  feed.times = [&] { return maker.times(); };
  feed.input = [&](const InputEvent& event) { game.controls().add(event); };
  feed.wants_mouse = [&] { return runner.holds_mouse(); };
  options.display.run(*display, feed, subscribe);
  if (!trace) return;
  trace->finish();
  spdlog::info("the trace is in {}", options.trace.string());
}

void add_play(CLI::App& app, const std::vector<std::string>& engine_arguments) {
  const auto options = std::make_shared<PlayOptions>();
  options->game.arguments = engine_arguments;
  CLI::App& command = *app.add_subcommand("play", "Play Doom on the vector display");
  command.footer(
      "Move with W, A, S, D or the arrows, and turn with the mouse. Ctrl or the left button "
      "fires,\n"
      "E or Space opens, Tab shows the map and Escape the menu. Alt+Enter fills the screen, F12\n"
      "saves a picture, and the key below Escape shows statistics.\n\n"
      "Arguments after -- go to the engine.\n\n"
      "Example: vecdoom play --iwad freedoom2.wad --warp MAP07 -- -skill 4\n"
      "         vecdoom play --demo demo1 --headless --device rtl --frames 60 --png frames");
  options->host.add_to(command);
  options->add_game_to(command);
  options->display.add_to(command);
  command.add_flag("!--no-interpolation", options->interpolation,
                   "Show the game's 35 tics a second, not 60 frames");
  command.add_option("--record", options->trace, "Also write a trace")->type_name("TRACE");
  command.add_option("--listen", options->listen, "Let other displays connect here")
      ->type_name("ADDRESS");
  command.callback([options] { play_game(*options); });
}

}  // namespace vecdoom::cli
