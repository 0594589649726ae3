#pragma once

namespace vecdoom {

/// From now on the first Ctrl-C, SIGTERM or SIGHUP only sets interrupted(), so that a command can
/// finish its outputs. A second of the same kind ends the program.
void catch_interrupts();

bool interrupted();

}  // namespace vecdoom
