#pragma once

#include "cli/commands.hpp"
#include "outputs/beam/settings.hpp"

namespace vecdoom::cli {

/// The flags of dvg, scope, --wav, --ilda and --plot.
void add_beam_options(CLI::App& command, beam::BeamSettings& settings);

}  // namespace vecdoom::cli
