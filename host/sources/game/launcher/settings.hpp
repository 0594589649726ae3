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

}  // namespace vecdoom::game
