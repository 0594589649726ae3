#pragma once

#include <map>
#include <string>
#include <vector>

#include "assets/wad/archive.hpp"
#include "frame/scene.hpp"
#include "sources/game/memory/zone.hpp"

namespace vecdoom::game {

/// The names behind one kind of number in the engine.
struct Numbering {
  std::vector<Name> names;
  Address animation = 0;  // the table of which number each one shows now

  /// Empty if there is no such number.
  Name operator[](int32_t number) const {
    return static_cast<size_t>(number) < names.size() ? names[number] : Name();
  }

  std::vector<AnimationFrame> frames(const Memory& memory) const;
};

/// What the engine made of its WADs and patches when it started.
struct Catalog {
  /// Throws UnknownEngine if a table cannot be found.
  Catalog(const Memory& memory, const Halt& halt, const wad::Archive& archive);

  /// The lump that DeHackEd patches have put in the place of `name`.
  Name patched(Name name) const;

  std::map<std::string, std::string, std::less<>> replacements;
  Numbering textures;
  Numbering flats;
  Numbering sprites;
};

}  // namespace vecdoom::game
