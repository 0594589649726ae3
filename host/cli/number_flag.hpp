#pragma once

#include <functional>
#include <string_view>

#include "cli/commands.hpp"

namespace vecdoom::cli {

struct NumberFlag {
  const char* name;
  std::string_view help;
  float least;
  float most;
  float usual;
};

/// Adds a flag for a number within a range, which its help and its error both state.
CLI::Option* add_number(CLI::App& command, const NumberFlag& flag,
                        const std::function<void(const float&)>& set);

}  // namespace vecdoom::cli
