#include "sources/game/launcher/engine_choice.hpp"

#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "sources/game/launcher/vanilla_limits.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;

bool is_program(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && !is_directory(path);
}

/// Empty if it is not installed. Debian keeps games in folders that not every PATH has.
fs::path find_program(const std::string& name) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(fmt::format("{}:/usr/games:/usr/local/games", path ? path : ""));
  for (std::string folder; std::getline(folders, folder, ':');) {
    for (const std::string& file : {name, name + "-doom"}) {
      if (!folder.empty() && is_program(fs::path(folder) / file)) return fs::path(folder) / file;
    }
  }
  return {};
}

fs::path require_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (!is_program(name)) fail("cannot run the engine {}: there is no such program", name);
    return name;
  }
  if (fs::path found = find_program(name); !found.empty()) return found;
  fail(
      "cannot find the engine {} on the PATH or in /usr/games: install the package "
      "chocolate-doom or crispy-doom, or give its path with --engine",
      name);
}

}  // namespace

fs::path choose_engine(const Options& options, const wad::Resources& resources) {
  if (!options.engine.empty()) return require_program(options.engine);
  fs::path crispy = find_program("crispy-doom");
  if (!crispy.empty() && find_program("chocolate-doom").empty()) return crispy;
  const std::string excess = excess_over_vanilla(resources);
  if (!excess.empty() && !crispy.empty()) {
    options.notify(excess + ", so the engine is Crispy Doom");
    return crispy;
  }
  if (!excess.empty()) options.notify(excess + ": install the package crispy-doom to play it");
  return require_program("chocolate-doom");
}

}  // namespace vecdoom::game
