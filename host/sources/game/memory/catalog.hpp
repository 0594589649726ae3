#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "assets/wad/resources.hpp"
#include "frame/scene.hpp"
#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// The names of the engine's textures or of its flats, by their numbers.
class Numbering {
 public:
  /// `frames` points at the array of which number each one shows now.
  Numbering(std::vector<Name> names, Variable frames)
      : names_(std::move(names)), frames_variable_(frames) {}

  /// Empty if there is no such number.
  Name operator[](int32_t number) const {
    return static_cast<size_t>(number) < names_.size() ? names_[number] : Name();
  }

  /// Of the animations that are not at rest.
  std::vector<AnimationFrame> frames(const Memory& memory);

 private:
  std::vector<Name> names_;
  Variable frames_variable_;
  std::vector<int32_t> frames_;
};

/// What the engine made of its WADs and patches when it started.
class Catalog {
 public:
  /// Throws UnknownEngine if the engine's tables make no sense.
  Catalog(const Memory& memory, const ArtLayout& layout, const wad::Resources& resources);

  /// The name of the sprite that the engine draws for these numbers, whatever patches have renamed.
  /// It is empty if our WADs have no such picture.
  Name sprite(int32_t number, int32_t frame);

  Numbering textures;
  Numbering flats;

 private:
  const Memory& memory_;
  const ArtLayout& layout_;
  const wad::Resources& resources_;
  std::unordered_map<uint64_t, Name> sprites_;  // by number and frame
};

/// The first four letters of the lump that the engine has for a frame, or "" if it has none.
Name read_sprite_name(const Memory& memory, const ArtLayout& layout, int32_t sprite, int32_t frame);

/// Fills in a Thing's or a WeaponSprite's picture from the engine's numbers.
template <typename Sprite>
void set_picture(Sprite& sprite, Catalog& catalog, int32_t number, int32_t frame) {
  const int32_t letter = frame & (doom::kBrightFrame - 1);
  sprite.sprite = catalog.sprite(number, letter);
  sprite.frame = static_cast<char>('A' + letter);
  sprite.bright = (frame & doom::kBrightFrame) != 0;
}

}  // namespace vecdoom::game
