#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "assets/art/source.hpp"
#include "assets/wad/resources.hpp"
#include "frame/screen.hpp"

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

  /// What a picture of words says. Empty if only the picture can tell: a name that is not known, or
  /// a mod's own menu.
  std::string words_of(Name lump) const;

  /// As find_painted_text(), which runs once for each picture. An artist's picture has none.
  const std::vector<ScreenText>& painted_text(Name lump);

 private:
  std::optional<wad::Patch> patch(Name lump) const;

  /// The words of a level's name picture, if a DEHACKED lump in the same file gives them.
  std::string level_name(Name lump) const;

  const wad::Resources& resources_;
  art::Source& art_;
  std::unordered_map<Name, std::vector<ScreenText>> painted_texts_;
};

}  // namespace vecdoom::overlay
