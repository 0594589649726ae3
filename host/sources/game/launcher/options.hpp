#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace vecdoom::game {

/// How to start the engine.
struct Options {
  std::string engine;                          // a name or path; empty for one that suits the maps
  std::vector<std::filesystem::path> wads;     // the IWAD, then PWADs
  std::vector<std::filesystem::path> patches;  // DeHackEd files
  std::string warp;                            // a map to start on
  std::string demo;                            // a lump's name or a file's path
  std::vector<std::string> arguments;          // passed on as they are
  /// Variables that the engine gets on top of our own.
  std::map<std::string, std::string> environment;
  /// The rules that dsda-doom plays by, in its own numbers. The choice of engine fills it in.
  std::optional<int> complevel;
  /// With a person at the controls there is sound, and settings and saved games are kept.
  bool attended = false;
  /// Tics come with their sound even when nobody attends.
  bool needs_sound = false;
  /// The longest that the engine may take to start, or over one tic.
  std::chrono::milliseconds patience{10'000};
  /// Hears what was chosen or done on the user's behalf.
  WarningSink notify = [](const std::string&) {};

  /// Where `flag` stands among the arguments, in any letter case as the engine reads them.
  std::vector<std::string>::const_iterator find(std::string_view flag) const;
  bool has(std::string_view flag) const { return find(flag) != arguments.end(); }

  bool is_networked() const {
    return has("-server") || has("-privateserver") || has("-connect") || has("-autojoin");
  }
};

}  // namespace vecdoom::game
