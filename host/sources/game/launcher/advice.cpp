#include "sources/game/launcher/advice.hpp"

#include <algorithm>

#include "assets/wad/map.hpp"
#include "base/error.hpp"
#include "sources/game/launcher/engines/description.hpp"
#include "sources/game/launcher/first_map.hpp"

namespace vecdoom::game {
namespace {

bool keeps_vanilla_limits(const Options& options) {
  return describe_engine(options.engine).features == FeatureSet::vanilla;
}

bool is_of_doom2(Name map) {
  return map.view().starts_with("MAP");
}

/// Empty if the IWAD's game has maps named as this one is.
std::string mismatch_of(Name map, const wad::Archive& archive) {
  const std::string_view iwad = archive.lumps().front().file;
  const bool iwad_is_doom2 = is_doom2(archive);
  if (is_of_doom2(map) == iwad_is_doom2) return {};
  return fmt::format("{} is a map for {}, and {} is not that game: use --iwad {}", map.printable(),
                     iwad_is_doom2 ? "Doom" : "Doom II", iwad,
                     iwad_is_doom2 ? "freedoom1.wad or doom.wad" : "freedoom2.wad or doom2.wad");
}

bool mentions(std::string_view words, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](auto part) { return words.find(part) != words.npos; });
}

}  // namespace

void require_playable(Name map, const Options& options, const wad::Archive& archive) {
  if (const std::string mismatch = mismatch_of(map, archive); !mismatch.empty()) {
    throw Error(mismatch);
  }
  if (wad::load_map(archive, map).has_vanilla_nodes || !keeps_vanilla_limits(options)) return;
  fail("{} has extended nodes, which Chocolate Doom cannot load: use --engine crispy-doom",
       map.printable());
}

std::string iwad_mismatch(const wad::Archive& archive) {
  std::string first;
  for (const Name map : wad::map_names(archive)) {
    if (archive.require(map).file == archive.lumps().front().file) continue;
    const std::string mismatch = mismatch_of(map, archive);
    if (mismatch.empty()) return {};
    if (first.empty()) first = mismatch;
  }
  return first;
}

std::string advice_after_failure(const Options& options, const wad::Archive& archive,
                                 std::string_view last_words) {
  if (const std::string mismatch = iwad_mismatch(archive); !mismatch.empty()) {
    return "\nA likely cause: " + mismatch;
  }
  if (mentions(last_words, {"Missing patch", "R_TextureNumForName", "R_FlatNumForName"})) {
    return "\nThe mod needs art that these WADs lack: see which --iwad and other files it asks for";
  }
  if (mentions(last_words, {"GL nodes not supported"})) {
    return "\nUse dsda-doom 0.26 or later, or give the WAD other nodes: zdbsp -X -o new.wad "
           "old.wad";
  }
  if (keeps_vanilla_limits(options) &&
      mentions(last_words, {"no more visplanes", "no more plats", "no button slots", " overflow (",
                            "Vanilla limit"})) {
    return "\nThis is a limit of vanilla Doom: use --engine crispy-doom";
  }
  // These messages name their own cause, so there is nothing to guess.
  if (mentions(last_words, {"R_Init", "D_InitNetGame", "dehacked", "Demo is from", "savegame"})) {
    return {};
  }
  try {
    for (const Name map : wad::map_names(archive)) {
      if (mismatch_of(map, archive).empty()) require_playable(map, options, archive);
    }
  } catch (const Error& error) {
    return fmt::format("\nA likely cause: {}", error.what());
  }
  return {};
}

}  // namespace vecdoom::game
