#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace vecdoom::game {

/// How to start the engine.
struct Options {
  std::string engine = "chocolate-doom";       // a program's name or path
  std::vector<std::filesystem::path> wads;     // the IWAD, then PWADs
  std::vector<std::filesystem::path> patches;  // DeHackEd files
  std::string warp;                            // a map to start on
  std::string demo;                            // a lump's name or a file's path
  std::vector<std::string> arguments;          // passed on as they are
  /// With a person at the controls there is sound, and settings and saved games are kept.
  bool attended = false;
  /// The longest that the engine may take to start, or over one tic.
  std::chrono::milliseconds patience{10'000};
};

}  // namespace vecdoom::game
