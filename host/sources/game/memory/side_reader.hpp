#pragma once

#include <map>
#include <span>
#include <vector>

#include "sources/game/memory/catalog.hpp"

namespace vecdoom::game {

/// Keeps track of how a level's sides differ from its map.
class SideReader {
 public:
  SideReader(const wad::Map& map, const Numbering& numbering, const wad::Textures& textures)
      : map_(map), numbering_(numbering), textures_(textures) {}

  void apply(std::span<const SideUpdate> updates);

  /// In the order of the sides' numbers.
  std::vector<SideChange> changes() const;

 private:
  std::optional<Name> new_texture(uint16_t number, Name stored) const;

  const wad::Map& map_;
  const Numbering& numbering_;
  const wad::Textures& textures_;
  std::map<uint32_t, SideChange> changes_;
};

}  // namespace vecdoom::game
