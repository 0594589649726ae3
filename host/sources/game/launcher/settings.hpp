#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace vecdoom::game {

/// The engine's two configuration files.
struct SettingsFiles {
  std::filesystem::path main;
  std::filesystem::path extra;
};

SettingsFiles settings_files(const std::filesystem::path& folder,
                             const std::filesystem::path& engine);

/// Writes `copies`, for the engine to read and spoil: the user's own files, with the few settings
/// that the adapter depends on. A user who has none is given our defaults, to edit.
void prepare_settings(const SettingsFiles& own, const SettingsFiles& copies);

/// The settings in these files that are whole numbers. A missing file has none.
std::map<std::string, int, std::less<>> read_settings(const SettingsFiles& files);

}  // namespace vecdoom::game
