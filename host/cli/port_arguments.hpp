#pragma once

#include <string>
#include <vector>

namespace vecdoom::cli {

struct CommandLine {
  std::vector<std::string> words;  // without the program's name
  std::vector<std::string> engine_arguments;
};

/// Reads a command line as Doom's ports do. Without a command it is `play`'s. For the commands that
/// start a game, the ports' flags become our own or go to the engine, as does all after "--".
/// Throws an Error for a flag of one dash that is unknown or lacks its value.
CommandLine read_port_arguments(std::vector<std::string> words);

}  // namespace vecdoom::cli
