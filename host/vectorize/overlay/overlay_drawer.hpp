#pragma once

#include "assets/wad/resources.hpp"
#include "frame/scene.hpp"
#include "vectorize/overlay/overlay_lines.hpp"
#include "vectorize/overlay/picture_cache.hpp"

namespace vecdoom::overlay {

/// Turns an Overlay, and the automap behind it, into lines.
class OverlayDrawer {
 public:
  /// Both must outlive it.
  OverlayDrawer(const wad::Resources& resources, art::Source& art);

  /// The result is valid until the next call. An overlay that has not changed is not redrawn.
  const OverlayLines& draw(const Overlay& overlay, Viewport viewport,
                           const std::optional<ProjectedMap>& automap = {});

 private:
  PictureCache pictures_;
  uint64_t revision_ = 0;  // of the art
  Overlay drawn_;
  std::optional<ProjectedMap> drawn_automap_;
  Viewport viewport_{Size{}};
  OverlayLines lines_;
};

}  // namespace vecdoom::overlay
