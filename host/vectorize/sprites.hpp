#pragma once

#include <vector>

#include "vectorize/draw_context.hpp"

namespace vecdoom::vectorize {

/// Draws sprites: an outline, and as much of the inside as there is room for.
class Sprites {
 public:
  /// Also covers what lies behind the sprite, so call it from front to back.
  void draw(const DrawContext& context, uint32_t sprite_index);

  struct Corner {
    ScreenPoint at;
    Hue hue = Hue::white;
  };

 private:
  std::vector<Corner> corners_;  // of the outline at hand
};

}  // namespace vecdoom::vectorize
