#pragma once

#include <memory>

#include "assets/wad/resources.hpp"
#include "base/picture.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::renderer {

/// Paints a Visibility as Doom would, pixel for pixel. The vector display does not need it: it
/// proves that the exported decisions are Doom's.
class Painter {
 public:
  Painter(const wad::Resources& resources, Viewport viewport);
  Painter(const wad::Resources& resources, Size size) : Painter(resources, Viewport{size}) {}
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  /// Starts from index 0 everywhere. The result is valid until the next call.
  const IndexedPicture& paint(const Visibility& visibility, int fuzz_position = 0);

  /// Where the last frame left the spectre effect.
  int fuzz_position() const;

 private:
  class Canvas;
  std::unique_ptr<Canvas> canvas_;
};

}  // namespace vecdoom::renderer
