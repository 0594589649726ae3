#pragma once

#include <array>
#include <bit>
#include <unordered_map>
#include <vector>

#include "assets/wad/archive.hpp"
#include "assets/wad/patch.hpp"
#include "base/error.hpp"

namespace vecdoom::wad {

/// A sprite frame as seen from one side.
struct SpriteView {
  Name lump;
  const Patch* patch = nullptr;
  bool mirrored = false;
};

struct SpriteFrame {
  bool rotates = false;
  std::array<SpriteView, 8> views;  // from the front, then anticlockwise; all set
  /// The views halfway from each of those to the next, which only engines of Boom's kind show.
  /// Their lumps count on from 9 to G. Each may be unset.
  std::array<SpriteView, 8> halfway_views;
};

/// A sprite's name and a frame's letter, as one number.
inline uint64_t frame_key(Name sprite, char frame) {
  auto letters = std::bit_cast<std::array<char, Name::kMaxLength>>(sprite.bits());
  letters.back() = frame;
  return std::bit_cast<uint64_t>(letters);
}

/// The sprite lumps, sorted into frames and rotations by their names.
class Sprites {
 public:
  Sprites(const Archive& archive, const WarningSink& warn);
  Sprites(const Sprites&) = delete;
  Sprites& operator=(const Sprites&) = delete;

  /// `sprite` is a four-letter name, and `frame` a letter from 'A' on.
  const SpriteFrame* frame(Name sprite, char frame) const;

  const Patch* patch(Name lump) const;

  /// In alphabetical order.
  std::vector<Name> lump_names() const;

 private:
  void install(Name lump, size_t letter, bool mirrored);

  std::unordered_map<Name, Patch> patches_;
  std::unordered_map<uint64_t, SpriteFrame> frames_;  // by sprite and letter
};

}  // namespace vecdoom::wad
