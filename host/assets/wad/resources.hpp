#pragma once

#include <array>
#include <unordered_map>

#include "assets/wad/archive.hpp"
#include "assets/wad/colormaps.hpp"
#include "assets/wad/map.hpp"
#include "assets/wad/sprites.hpp"
#include "assets/wad/textures.hpp"
#include "assets/wad/umapinfo.hpp"
#include "base/color.hpp"
#include "base/error.hpp"

namespace vecdoom::wad {

inline constexpr int kFlatSide = 64;

/// A game's art, indexed. It never changes once built, so threads may share it.
class Resources {
 public:
  Resources(Archive archive, WarningSink warn);

  const Archive& archive() const { return archive_; }
  const Textures& textures() const { return textures_; }
  const Sprites& sprites() const { return sprites_; }
  const Palette& palette() const { return palette_; }
  const Colormaps& colormaps() const { return colormaps_; }
  std::span<const MapInfo> map_infos() const { return map_infos_; }

  /// One of COLORMAP's own maps.
  Colormap colormap(int number) const { return colormaps_.get(Name(), number); }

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
  Colormaps colormaps_;
  Textures textures_;
  Sprites sprites_;
  std::vector<MapInfo> map_infos_;
  std::unordered_map<Name, Bytes> flats_;
  std::vector<uint8_t> placeholder_flat_;
};

}  // namespace vecdoom::wad
