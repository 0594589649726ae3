#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "assets/art/source.hpp"
#include "assets/wad/resources.hpp"
#include "formats/svg/reader.hpp"

namespace vecdoom::art {

/// A piece's place within a folder of art, such as sprites/VILE%5B1.svg. Whatever bytes the name
/// holds, the path stays inside the folder.
std::filesystem::path file_for(Piece piece);

/// The SVG files in a folder, and below it, that are named after a game's art. Threads may share
/// it, but only one may reload it.
class Overrides {
 public:
  /// An empty path gives none. Throws an Error for a file that is no SVG, and warns through
  /// `resources` of whatever else cannot be used.
  Overrides(const wad::Resources& resources, const std::filesystem::path& folder);

  bool has(Piece piece) const { return elements_of(piece) != nullptr; }

  /// Nothing if no file replaces the piece.
  std::optional<LineArt> draw(Piece piece) const;

  /// Reads the files that have changed, and returns the file_for() of each piece that they affect.
  /// A file that is no SVG, perhaps for being half saved, gets a warning and stays as it was.
  std::set<std::filesystem::path> reload();

 private:
  using Elements = std::shared_ptr<const std::vector<svg::Element>>;
  using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;  // and the size

  struct SvgFile {
    Stamp stamp;
    std::filesystem::path piece;  // its file_for()
    Elements elements;            // null if the file replaces nothing
  };

  Elements elements_of(Piece piece) const;
  std::optional<Piece> piece_named_by(const std::filesystem::path& file) const;
  void read(const std::filesystem::path& path, SvgFile& file) const;
  std::set<std::filesystem::path> assign_files();

  const wad::Resources& resources_;
  std::filesystem::path folder_;
  std::map<std::filesystem::path, SvgFile> files_;
  mutable std::mutex mutex_;
  std::map<std::filesystem::path, Elements> elements_;  // by file_for(), under the mutex
};

}  // namespace vecdoom::art
