#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/port_arguments.hpp"

namespace {

using namespace vecdoom::cli;

/// --file takes every name up to the next option, so it may take a trace's.
void explain_greedy_file_option(const CLI::App& app) {
  for (const CLI::App* command : app.get_subcommands()) {
    const CLI::Option* files = command->get_option_no_throw("--file");
    if (files == nullptr || files->count() < 2) continue;
    spdlog::info("--file took {} for a PWAD; a trace goes before it", files->results().back());
  }
}

int run_command(const std::vector<std::string>& words) {
  CLI::App app("Doom on a vector display.", "vecdoom");
  app.set_version_flag("--version", "vecdoom " VECDOOM_VERSION);
  // CLI11 prints its own errors, and they quote the words that it was given.
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    const CLI::Error shown(error.get_name(), vecdoom::displayed(error.what()));
    return CLI::FailureMessage::simple(failed, shown);
  });
  app.require_subcommand(0, 1);
  app.footer(
      "Without a command it plays: vecdoom mod.wad -warp 1 -skill 4\n"
      "Each command's --help has an example.");
  CommandLine line = read_port_arguments(words);
  add_play(app, line.engine_arguments);
  add_record(app, line.engine_arguments);
  add_serve(app);
  add_display(app);
  add_replay(app);
  add_diff(app);
  add_render(app);
  add_art(app);
  add_bench(app);
  add_board(app);

  try {
    std::ranges::reverse(line.words);  // as CLI11 wants them
    app.parse(line.words);
    if (app.get_subcommands().empty()) throw CLI::RequiredError("A command");
  } catch (const CLI::RuntimeError& ending) {
    return ending.get_exit_code();
  } catch (const CLI::ParseError& error) {
    if (error.get_name() == "RequiredError") explain_greedy_file_option(app);
    return app.exit(error) == 0 ? 0 : kExitBadInput;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    vecdoom::start_log();
    const int status = run_command({argv + 1, argv + argc});
    vecdoom::flush_standard_output();
    return status;
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    if (argc == 1) spdlog::info("without a command vecdoom plays; --help lists the commands");
    return kExitBadInput;
  }
}
