#include "sources/game/launcher/playability.hpp"

#include "assets/wad/map.hpp"
#include "base/error.hpp"

namespace vecdoom::game {
namespace {

bool keeps_vanilla_limits(const Options& options) {
  return std::filesystem::path(options.engine).filename().string().starts_with("chocolate");
}

}  // namespace

void require_playable(Name map, const Options& options, const wad::Archive& archive) {
  if (wad::load_map(archive, map).has_vanilla_nodes || !keeps_vanilla_limits(options)) return;
  fail("{} has extended nodes, which Chocolate Doom cannot load: use --engine crispy-doom",
       map.printable());
}

std::string suspicion(const Options& options, const wad::Archive& archive) {
  try {
    for (const Name map : wad::map_names(archive)) require_playable(map, options, archive);
  } catch (const Error& error) {
    return fmt::format("\nA likely cause: {}", error.what());
  }
  if (options.wads.size() == 1 || !keeps_vanilla_limits(options)) return {};
  return "\nA map past vanilla Doom's limits needs --engine crispy-doom";
}

}  // namespace vecdoom::game
