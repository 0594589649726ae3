#pragma once

#include "assets/wad/resources.hpp"
#include "frame/scene.hpp"
#include "vectorize/overlay/gallery.hpp"
#include "vectorize/overlay/sheet.hpp"

namespace vecdoom::overlay {

/// Turns an Overlay into lines.
class Artist {
 public:
  /// Tracing a full-screen picture takes many frames. In the `background`, a screen is drawn
  /// without its picture until then.
  explicit Artist(const wad::Resources& resources, bool background = false);

  /// The result is valid until the next call. An overlay that has not changed is not redrawn.
  const Sheet& draw(const Overlay& overlay, Size size);

 private:
  Gallery gallery_;
  Overlay drawn_;
  Size size_;
  Sheet sheet_;
};

}  // namespace vecdoom::overlay
