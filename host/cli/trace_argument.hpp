#pragma once

#include <filesystem>

#include "cli/commands.hpp"

namespace vecdoom::cli {

/// The positional TRACE: a file, or else the name of a trace that comes with vecdoom.
CLI::Option* add_trace_to(CLI::App& command, std::filesystem::path& trace);

}  // namespace vecdoom::cli
