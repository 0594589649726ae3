#pragma once

#include "assets/wad/resources.hpp"
#include "frame/scene.hpp"
#include "vectorize/overlay/overlay_lines.hpp"
#include "vectorize/overlay/picture_cache.hpp"

namespace vecdoom::overlay {

/// Turns an Overlay into lines.
class OverlayDrawer {
 public:
  /// Tracing a full-screen picture takes many frames. In the `background`, a screen is drawn
  /// without its picture until then.
  explicit OverlayDrawer(const wad::Resources& resources, bool background = false);

  /// The result is valid until the next call. An overlay that has not changed is not redrawn.
  const OverlayLines& draw(const Overlay& overlay, Viewport viewport);

 private:
  PictureCache pictures_;
  Overlay drawn_;
  Viewport viewport_{Size{}};
  OverlayLines lines_;
};

}  // namespace vecdoom::overlay
