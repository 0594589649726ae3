#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "assets/wad/lump.hpp"

namespace vecdoom::wad {

/// An IWAD and the PWADs loaded over it, as one directory in which the last lump of a name wins.
class Archive {
 public:
  /// Maps the file into memory. Throws an Error if it is not a whole WAD.
  void add_file(const std::filesystem::path& path);
  void add_bytes(std::string file_name, std::string bytes);

  /// Every lump of every file, in loading order.
  std::span<const Lump> lumps() const { return lumps_; }

  const Lump* find(Name name) const;
  const Lump& require(Name name) const;

  /// The lumps between the markers of flats, sprites or colormaps, of all files in loading order.
  std::span<const Lump> flats() const { return flats_; }
  std::span<const Lump> sprites() const { return sprites_; }
  std::span<const Lump> colormaps() const { return colormaps_; }

 private:
  void add(std::string file_name, Bytes bytes, std::shared_ptr<const void> owner);

  std::vector<std::shared_ptr<const void>> storage_;
  std::vector<Lump> lumps_;
  std::vector<Lump> flats_;
  std::vector<Lump> sprites_;
  std::vector<Lump> colormaps_;
  std::unordered_map<Name, size_t> last_by_name_;
};

}  // namespace vecdoom::wad
