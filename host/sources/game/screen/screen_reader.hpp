#pragma once

#include "sources/game/screen/backdrop_finder.hpp"
#include "sources/game/screen/patch_finder.hpp"

namespace vecdoom::game {

/// Tells from a stock engine's picture what it drew flat: menus, tallies, text and the automap.
class ScreenReader {
 public:
  explicit ScreenReader(const wad::Resources& resources);

  /// `frame` is the engine's 320x200 picture. `view` is our own raster of the full-screen 3D view
  /// if the engine drew one this tic, or else null. The result is valid until the next call.
  const Screen& read(const IndexedPicture& frame, const IndexedPicture* view);

  /// Whether the engine painted over all of its 3D view: with a help screen, or Crispy Doom's map.
  bool hides(const IndexedPicture& frame, const IndexedPicture& view);

 private:
  void read_flat_screen(const IndexedPicture& frame);

  /// Returns whether a menu is open.
  bool read_patches(const IndexedPicture& frame, const IndexedPicture& backdrop,
                    Backdrop::Kind kind);

  const Palette& palette_;
  BackdropFinder backdrops_;
  PatchFinder patches_;
  IndexedPicture flat_frame_;  // what `screen_` was read from; empty after a 3D view
  Screen screen_;
};

}  // namespace vecdoom::game
