#pragma once

#include <span>
#include <vector>

#include "assets/art/strokes.hpp"
#include "frame/visibility.hpp"
#include "vectorize/occlusion_mask.hpp"

namespace vecdoom::vectorize {

/// A sprite's opaque texels, as runs down its columns, side by side.
struct SpriteShape {
  struct Runs {
    static constexpr int kSize = 16;

    // Unused lanes have no height.
    std::array<float, kSize> column{}, top{}, bottom{};
  };

  SpriteShape() = default;
  explicit SpriteShape(const art::LineArt& art);

  std::vector<Runs> runs;
  int columns = 0;
};

/// Where a sprite's texels lie on the screen, and how they hide what is behind.
struct ShapePlacement {
  ScreenPoint origin;
  ScreenPoint scale;
  int stride = 1;  // only one column in so many is looked at, and stands for the rest
  int halo = 0;    // pixels around the shape that are hidden too
  int clip_left = 0;
  std::span<const Rows> clip;  // by column from there on; not empty
  int last_row = 0;            // of the screen
};

void hide_behind(const SpriteShape& shape, const ShapePlacement& placement, OcclusionMask& mask);

}  // namespace vecdoom::vectorize
