#pragma once

#include <unordered_map>
#include <vector>

#include "assets/wad/archive.hpp"
#include "base/color.hpp"

namespace vecdoom::wad {

inline constexpr int kColormapCount = 34;

using Colormap = std::span<const uint8_t, 256>;

/// The index of the palette's colour that is nearest to one whose channels run from 0 to 255.
uint8_t nearest_index(const Palette& palette, float red, float green, float blue);

/// COLORMAP, and the lumps that Boom can put in its place: those between C_START and C_END, and
/// WATERMAP, which the engine brings if the WADs lack it.
class Colormaps {
 public:
  Colormaps(const Archive& archive, const Palette& palette);
  Colormaps(const Colormaps&) = delete;
  Colormaps& operator=(const Colormaps&) = delete;

  bool has(Name lump) const { return others_.contains(lump); }

  /// 0 is the brightest, 31 the darkest, and 32 is invulnerability. COLORMAP stands in for a lump
  /// that is unknown, and for the maps that a short lump lacks.
  Colormap get(Name lump, int number) const;

 private:
  std::vector<uint8_t> usual_;
  std::vector<uint8_t> under_water_;
  std::unordered_map<Name, Bytes> others_;
};

}  // namespace vecdoom::wad
