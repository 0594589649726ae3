#pragma once

#include <filesystem>

namespace vecdoom::game {

/// The engine's two configuration files.
struct SettingsFiles {
  std::filesystem::path main;
  std::filesystem::path extra;
};

/// Writes our defaults for `engine` into `folder` where it has none yet, and puts back the few
/// settings that the adapter depends on.
SettingsFiles prepare_settings(const std::filesystem::path& folder,
                               const std::filesystem::path& engine);

// The engine has one key for each action. The defaults bind these mouse buttons, which no mouse
// that it supports has, so that W, S and E can work beside the arrows and the space bar.
inline constexpr int kForwardButton = 7;
inline constexpr int kBackwardButton = 8;
inline constexpr int kUseButton = 3;

}  // namespace vecdoom::game
