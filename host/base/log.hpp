#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace vecdoom {

/// Sends spdlog's messages to standard error, each through displayed().
void start_log();

/// A message as the user sees it. Control codes in the text that it quotes are spelled out. Lines
/// after the first are indented, so that none can pass for a message of its own, and a message
/// that would flood the terminal loses its middle.
std::string displayed(std::string_view message);

inline constexpr size_t kMostWarningsAMinute = 100;

/// Passes each warning on once, and no more than kMostWarningsAMinute. A last one says that others
/// were left out. Several threads may use the result.
WarningSink without_flooding(WarningSink sink);

}  // namespace vecdoom
