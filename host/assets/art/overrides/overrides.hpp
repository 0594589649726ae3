#pragma once

#include <filesystem>
#include <map>

#include "assets/art/source.hpp"
#include "assets/wad/resources.hpp"
#include "formats/svg/reader.hpp"

namespace vecdoom::art {

/// A piece's place within a folder of art, such as sprites/VILE%5B1.svg. Whatever bytes the name
/// holds, the path stays inside the folder.
std::filesystem::path file_for(Piece piece);

/// The SVG files in a folder, and below it, that are named after a game's art.
class Overrides {
 public:
  /// An empty path gives none. Throws an Error for a file that is no SVG, and warns through
  /// `resources` of whatever else cannot be used.
  Overrides(const wad::Resources& resources, const std::filesystem::path& folder);

  /// Nothing if no file replaces the piece.
  std::optional<LineArt> draw(Piece piece) const;

 private:
  void add(const std::filesystem::path& file);

  const wad::Resources& resources_;
  std::map<std::filesystem::path, std::vector<svg::Element>> elements_;  // by file_for()
};

}  // namespace vecdoom::art
