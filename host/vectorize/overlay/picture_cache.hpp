#pragma once

#include <optional>
#include <string>

#include "assets/art/source.hpp"
#include "assets/wad/resources.hpp"

namespace vecdoom::overlay {

/// A WAD's screen pictures. A lump that is missing or no patch is empty.
class PictureCache {
 public:
  PictureCache(const wad::Resources& resources, art::Source& art)
      : resources_(resources), art_(art) {}

  const Palette& palette() const { return resources_.palette(); }
  Size size_of(Name lump) const;

  /// A monster in the cast call is drawn as it is in the game.
  const art::LineArt& line_art(Name lump) const;

  bool is_overridden(Name lump) const { return art_.is_overridden({art::Use::picture, lump}); }
  uint64_t revision() const { return art_.revision(); }

  /// Whether the picture is words that only it can tell: a name, or a mod's own menu.
  bool has_own_words(Name lump) const;

  /// The words of a level's name picture, if a DEHACKED lump in the same file gives them.
  std::string level_name(Name lump) const;

 private:
  std::optional<wad::Patch> patch(Name lump) const;

  const wad::Resources& resources_;
  art::Source& art_;
};

}  // namespace vecdoom::overlay
