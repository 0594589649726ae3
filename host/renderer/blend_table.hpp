#pragma once

#include <vector>

#include "assets/wad/resources.hpp"

namespace vecdoom::renderer {

/// Boom's translucency: for each two palette indices, the one that shows them mixed.
class BlendTable {
 public:
  static constexpr Name kUsualLump{"TRANMAP"};

  static bool is_stored(const wad::Lump* lump) {
    return lump != nullptr && lump->bytes.size() == kEntries;
  }

  /// That of `lump`, or else of TRANMAP, or else one that mixes 66% of the front with the back.
  BlendTable(const wad::Resources& resources, Name lump);

  uint8_t blend(uint8_t front, uint8_t back);

 private:
  static constexpr size_t kEntries = 256 * 256;
  static constexpr int16_t kUnknown = -1;

  const Palette& palette_;
  std::vector<int16_t> entries_;  // each is worked out when first needed, unless a lump gave all
};

}  // namespace vecdoom::renderer
