#pragma once

#include <array>
#include <unordered_map>

#include "assets/wad/archive.hpp"
#include "assets/wad/map.hpp"
#include "assets/wad/sprites.hpp"
#include "assets/wad/textures.hpp"
#include "base/color.hpp"
#include "base/error.hpp"

namespace vecdoom::wad {

inline constexpr int kFlatSide = 64;
inline constexpr int kColormapCount = 34;

using Colormap = std::span<const uint8_t, 256>;

/// A game's art, indexed. It never changes once built, so threads may share it.
class Resources {
 public:
  Resources(Archive archive, WarningSink warn);

  const Archive& archive() const { return archive_; }
  const Textures& textures() const { return textures_; }
  const Sprites& sprites() const { return sprites_; }
  const Palette& palette() const { return palette_; }

  /// 0 is the brightest, 31 the darkest, and 32 is invulnerability.
  Colormap colormap(int number) const;

  bool has_flat(Name name) const { return flats_.contains(name); }

  /// 64 rows of 64 texels; a placeholder if there is no such flat.
  Bytes flat(Name name) const;
  Image flat_image(Name name) const;

  /// In alphabetical order.
  std::vector<Name> flat_names() const;

  /// Each message is passed on once, however often and from whichever thread it comes.
  void warn(const std::string& message) const { warn_(message); }

 private:
  Archive archive_;
  WarningSink warn_;
  Palette palette_;
  std::vector<uint8_t> colormaps_;
  Textures textures_;
  Sprites sprites_;
  std::unordered_map<Name, Bytes> flats_;
  std::vector<uint8_t> placeholder_flat_;
};

}  // namespace vecdoom::wad
