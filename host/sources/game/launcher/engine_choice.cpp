#include "sources/game/launcher/engine_choice.hpp"

#include <cstdlib>

#include "base/process.hpp"
#include "sources/game/launcher/vanilla_limits.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;

/// Empty if it is not installed. Debian keeps games in folders that not every PATH has.
fs::path find_engine(const std::string& name) {
  constexpr std::string_view kGameFolders = "/usr/games:/usr/local/games";
  const fs::path found = find_program(name, kGameFolders);
  return found.empty() ? find_program(name + "-doom", kGameFolders) : found;
}

fs::path require_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (!is_program(name)) fail("cannot run the engine {}: there is no such program", name);
    return name;
  }
  if (fs::path found = find_engine(name); !found.empty()) return found;
  fail(
      "cannot find the engine {} on the PATH or in /usr/games: install the package "
      "chocolate-doom or crispy-doom, or give its path with --engine",
      name);
}

}  // namespace

fs::path choose_engine(const Options& options, const wad::Resources& resources) {
  if (!options.engine.empty()) return require_program(options.engine);
  fs::path crispy = find_engine("crispy-doom");
  if (!crispy.empty() && find_engine("chocolate-doom").empty()) return crispy;
  const std::string excess = excess_over_vanilla(resources);
  if (!excess.empty() && !crispy.empty()) {
    options.notify(excess + ", so the engine is Crispy Doom");
    return crispy;
  }
  if (!excess.empty()) options.notify(excess + ": install the package crispy-doom to play it");
  return require_program("chocolate-doom");
}

}  // namespace vecdoom::game
