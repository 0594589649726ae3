#pragma once

#include <optional>
#include <vector>

#include "assets/wad/resources.hpp"
#include "base/box.hpp"
#include "frame/screen.hpp"
#include "sources/game/screen/twin_colors.hpp"

namespace vecdoom::game {

/// What fills the screen when there is no 3D view.
struct Backdrop {
  enum class Kind : uint8_t { unknown, picture, tiles };

  Kind kind = Kind::unknown;
  IndexedPicture pixels{kDoomSize};
  std::vector<ScreenPatch> patches;  // that make up a picture
};

/// Tells which of a WAD's full-screen pictures or tiled flats a frame shows.
class BackdropFinder {
 public:
  BackdropFinder(const wad::Resources& resources, const TwinColors& twins);

  const Backdrop& find(const IndexedPicture& frame);

 private:
  struct FullScreenPatch {
    Name name;
    wad::Image image;
    int x = 0;                 // a widescreen picture hangs over both sides
    std::vector<Pixel> marks;  // a sample of what is not black, on the screen
  };

  const FullScreenPatch* full_screen_patch(Name name) const;
  void show(const FullScreenPatch& full_screen_patch, int x);
  bool find_full_screen_patch(const IndexedPicture& frame);
  bool find_panorama(const IndexedPicture& frame);
  bool find_tiles(const IndexedPicture& frame);
  void find_cast_member(const IndexedPicture& frame);

  std::vector<FullScreenPatch> full_screen_patches_;
  std::vector<std::vector<uint8_t>> flats_;
  std::vector<std::pair<Name, const wad::Patch*>> sprites_;
  Backdrop backdrop_;
};

}  // namespace vecdoom::game
