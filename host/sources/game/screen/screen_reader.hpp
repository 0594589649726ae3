#pragma once

#include "sources/game/screen/backdrop_finder.hpp"
#include "sources/game/screen/patch_finder.hpp"

namespace vecdoom::game {

/// Tells from a stock engine's picture what it drew flat: menus, tallies, text and the automap.
class ScreenReader {
 public:
  /// dsda-doom prints in other colours than the font's, and exchanges twin colours.
  explicit ScreenReader(const wad::Resources& resources, bool is_dsda = false);

  // `raw_frame` is the engine's 320x200 picture, and `raw_view` our own raster of the full-screen
  // 3D view. While the player `is_playing`, all that can take the view's place is the automap.

  /// For a tic on which the engine drew the view. The result is valid until the next reading.
  const Screen& read_over(const IndexedPicture& raw_frame, const IndexedPicture& raw_view);

  /// For a tic on which it did not.
  const Screen& read_flat(const IndexedPicture& raw_frame, bool is_playing = false);

  /// Of the last reading.
  bool saw_automap() const { return saw_automap_; }

  /// Whether the engine painted over all of its 3D view: with a help screen, or Crispy Doom's map.
  bool hides(const IndexedPicture& raw_frame, const IndexedPicture& raw_view, bool is_playing);

  /// A quick look for what comes over the view unasked: chat, a pause, or Crispy Doom's map.
  bool seems_bare(const IndexedPicture& raw_frame);

 private:
  void read_flat_screen(const IndexedPicture& frame, bool is_playing);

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
  bool saw_automap_ = false;
};

}  // namespace vecdoom::game
