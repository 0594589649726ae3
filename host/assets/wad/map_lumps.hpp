#pragma once

#include <span>

#include "assets/wad/archive.hpp"

namespace vecdoom::wad {

/// The lumps that follow a map's marker.
class MapLumps {
 public:
  /// The last map of that name. Throws an Error if there is none, or it is not in Doom's format.
  MapLumps(const Archive& archive, Name map);

  static bool is_marker(std::span<const Lump> lumps, size_t index);

  /// An empty lump if the map has none of that name. Its errors name the map as well as the file.
  Lump get(std::string_view name) const;

  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  std::string place_;
  std::span<const Lump> lumps_;
};

/// Returns `index`, or refuses the lump if it is not below `count`.
uint32_t checked_index(const Lump& lump, std::string_view what, size_t index, size_t count);

}  // namespace vecdoom::wad
