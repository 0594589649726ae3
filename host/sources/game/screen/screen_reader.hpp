#pragma once

#include "sources/game/screen/backdrop_finder.hpp"
#include "sources/game/screen/patch_finder.hpp"

namespace vecdoom::game {

/// Tells from a stock engine's picture what it drew flat: menus, tallies and text.
class ScreenReader {
 public:
  /// dsda-doom prints in other colours than the font's, and exchanges twin colours.
  explicit ScreenReader(const wad::Resources& resources, bool is_dsda = false);

  // `raw_frame` is the engine's 320x200 picture, and `raw_view` our own raster of the full-screen
  // 3D view.

  /// For a tic on which the engine drew the view. The result is valid until the next reading.
  const Screen& read_over(const IndexedPicture& raw_frame, const IndexedPicture& raw_view);

  /// For a tic on which it did not.
  const Screen& read_flat(const IndexedPicture& raw_frame);

  /// Whether the engine painted over all of its 3D view, as with a page of help.
  bool hides(const IndexedPicture& raw_frame, const IndexedPicture& raw_view);

  /// A quick look for what comes over the view unasked: chat, or a pause.
  bool seems_bare(const IndexedPicture& raw_frame);

 private:
  void read_flat_screen(const IndexedPicture& frame);

  /// Returns whether a menu is open.
  bool read_patches(const IndexedPicture& frame, const IndexedPicture& backdrop,
                    Backdrop::Kind kind);

  const Palette& palette_;
  bool tints_text_;
  TwinColors twins_;
  IndexedPicture merged_frame_;
  IndexedPicture merged_view_;
  BackdropFinder backdrops_;
  PatchFinder patches_;
  // What `screen_` was read from.
  IndexedPicture frame_;
  IndexedPicture view_;  // empty for a flat screen
  Screen screen_;
};

}  // namespace vecdoom::game
