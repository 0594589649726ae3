#pragma once

#include <CLI/CLI.hpp>
#include <limits>
#include <string>
#include <vector>

namespace vecdoom::cli {

/// A command that finds a difference ends by throwing CLI::RuntimeError with this status.
inline constexpr int kExitDifference = 1;
inline constexpr int kExitBadInput = 2;

/// Checks a count. Its range is named in an error, and would only clutter --help.
inline CLI::Validator from_one_to(int most = std::numeric_limits<int>::max()) {
  return CLI::Range(1, most).description("");
}

// Each adds one subcommand, whose callback does the work.
void add_play(CLI::App& app, const std::vector<std::string>& engine_arguments);
void add_record(CLI::App& app, const std::vector<std::string>& engine_arguments);
void add_serve(CLI::App& app);
void add_display(CLI::App& app);
void add_replay(CLI::App& app);
void add_diff(CLI::App& app);
void add_render(CLI::App& app);
void add_art(CLI::App& app);
void add_bench(CLI::App& app);
void add_board(CLI::App& app);

}  // namespace vecdoom::cli
