#pragma once

#include "base/picture.hpp"
#include "scene/screen.hpp"
#include "wad/resources.hpp"

namespace vecdoom::overlay {

/// Tells from a stock engine's picture what it drew flat: menus, tallies, text and the automap.
class ScreenReader {
 public:
  explicit ScreenReader(const wad::Resources& resources);

  /// `frame` is the engine's 320x200 picture. `view` is our own raster of the full-screen 3D view
  /// if the engine drew one this tic, or else null. The result is valid until the next call.
  const Screen& read(const IndexedPicture& frame, const IndexedPicture* view);
};

}  // namespace vecdoom::overlay
