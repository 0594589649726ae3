#pragma once

#include "overlay/sheet.hpp"
#include "scene/scene.hpp"
#include "wad/resources.hpp"

namespace vecdoom::overlay {

/// Turns an Overlay into lines.
class Artist {
 public:
  explicit Artist(const wad::Resources& resources);

  /// The result is valid until the next call. An overlay that has not changed is not redrawn.
  const Sheet& draw(const Overlay& overlay, Size size);

 private:
  const wad::Resources& resources_;
  Overlay drawn_;
  Size size_;
  Sheet sheet_;
};

}  // namespace vecdoom::overlay
