#pragma once

#include <optional>
#include <vector>

#include "assets/wad/resources.hpp"
#include "sources/game/launcher/engines/description.hpp"
#include "sources/game/launcher/first_map.hpp"

namespace vecdoom::game {

/// Something in the content that vanilla Doom cannot play.
struct Sign {
  enum class Kind : uint8_t {
    engine,       // needs an engine with these features, under any rules
    rules,        // needs those rules too
    declaration,  // the author's own word on the rules, which other signs do not overrule
    unplayable,   // is of a format that none of our engines plays
    foreign,      // suggests such a format, but may be harmless
  };

  Kind kind = Kind::engine;
  FeatureSet features = FeatureSet::vanilla;
  std::string text;  // a clause, such as "MAP02 has extended nodes"

  static Sign of_engine(FeatureSet features, std::string text) {
    return {Kind::engine, features, std::move(text)};
  }
  static Sign of_rules(FeatureSet features, std::string text) {
    return {Kind::rules, features, std::move(text)};
  }
};

using Signs = std::vector<Sign>;

/// What DeHackEd patches ask for.
struct PatchSigns {
  Signs signs;
  std::vector<int> thing_types;  // the numbers by which maps place the things that they define
};

/// Adds the signs in the text of one DeHackEd patch. `name` is what messages call it.
void add_patch_signs(std::string_view text, const std::string& name, PatchSigns& found);

/// From the names and sizes of lumps, from the title's demos, and from COMPLVL and GAMECONF.
Signs lump_signs(const wad::Archive& archive, bool has_patch_files);

/// From the maps' formats and numbers. `start` is the map that the game starts on.
Signs map_format_signs(const wad::Archive& archive, std::optional<MapNumber> start);

/// From the specials and flags of the maps' lines, sectors and things.
Signs map_special_signs(const wad::Archive& archive);

/// The first limit of vanilla Doom that a PWAD's map passes. This loads each map and renders views
/// of it, though from a few places only, so a map may still overflow elsewhere.
std::optional<Sign> vanilla_limit_sign(const wad::Resources& resources,
                                       const std::vector<int>& patched_thing_types);

inline bool is_from_pwad(const wad::Lump& lump, const wad::Archive& archive) {
  return lump.file != archive.lumps().front().file;
}

inline std::string_view text_of(const wad::Lump& lump) {
  return {reinterpret_cast<const char*>(lump.bytes.data()), lump.bytes.size()};
}

/// The name of the lump's WAD, without its folder.
inline std::string wad_name_of(const wad::Lump& lump) {
  return std::filesystem::path(lump.file).filename();
}

}  // namespace vecdoom::game
