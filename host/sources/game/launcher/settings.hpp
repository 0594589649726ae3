#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

// An engine's configuration files are named after its program, with these endings.
inline constexpr std::string_view kMainSettings = ".cfg";
inline constexpr std::string_view kExtraSettings = "-extra.cfg";

/// One of an engine's configuration files. Each of its lines is a name and a value.
struct SettingsFile {
  std::string_view suffix;
  std::string_view defaults;  // for a user who has no such file yet
  std::string_view required;  // what vecdoom depends on, which overrides the user's lines
};

/// The text of the user's file `own` with the required settings in place. If there is no such file,
/// it is written with the defaults, for the user to edit.
std::string merge_settings(const SettingsFile& file, const std::filesystem::path& own);

/// Writes the merged settings into `scratch`, and returns that file's path. The engine rewrites its
/// file when it exits, so it never gets the user's own. A game that nobody attends has the
/// defaults.
std::filesystem::path prepare_settings(const SettingsFile& file, const Options& options,
                                       const std::filesystem::path& scratch);

/// The settings in the user's files for this engine that are whole numbers.
std::map<std::string, int, std::less<>> read_user_settings(const std::filesystem::path& engine);

}  // namespace vecdoom::game
