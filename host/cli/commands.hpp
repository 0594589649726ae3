#pragma once

#include <CLI/CLI.hpp>

namespace vecdoom::cli {

/// A command that finds a difference ends by throwing CLI::RuntimeError with this status.
inline constexpr int kExitDifference = 1;
inline constexpr int kExitBadInput = 2;

// Each adds one subcommand, whose callback does the work.
void add_play(CLI::App& app);
void add_record(CLI::App& app);
void add_serve(CLI::App& app);
void add_display(CLI::App& app);
void add_replay(CLI::App& app);
void add_diff(CLI::App& app);
void add_render(CLI::App& app);
void add_art(CLI::App& app);
void add_bench(CLI::App& app);
void add_board(CLI::App& app);

}  // namespace vecdoom::cli
