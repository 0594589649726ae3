#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <span>

#include "cli/commands.hpp"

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

/// Cuts "--" and the rest from a command that starts a game, and returns the rest. CLI11 cannot be
/// left to do it: a list such as --file swallows the "--" that ends it.
std::vector<std::string> take_engine_arguments(std::span<char*>& words) {
  using namespace std::string_view_literals;
  const bool starts_game = words.size() > 1 && (words[1] == "play"sv || words[1] == "record"sv);
  const auto mark = std::ranges::find(words, "--"sv);
  if (!starts_game || mark == words.end()) return {};
  std::vector<std::string> rest(mark + 1, words.end());
  words = {words.begin(), mark};
  return rest;
}

int run_command(std::span<char*> words) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("vecdoom"));
  spdlog::set_pattern("vecdoom: %^%l%$: %v");

  CLI::App app("Doom on a vector display.", "vecdoom");
  app.set_version_flag("--version", "vecdoom " VECDOOM_VERSION);
  app.require_subcommand(0, 1);
  app.footer("Each command's --help has an example.");
  const std::vector<std::string> engine_arguments = take_engine_arguments(words);
  add_play(app, engine_arguments);
  add_record(app, engine_arguments);
  add_serve(app);
  add_display(app);
  add_replay(app);
  add_diff(app);
  add_render(app);
  add_art(app);
  add_bench(app);
  add_board(app);

  try {
    app.parse(static_cast<int>(words.size()), words.data());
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
    return run_command({argv, argv + argc});
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    return kExitBadInput;
  }
}
