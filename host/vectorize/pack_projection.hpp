#pragma once

#include <functional>

#include "vectorize/line_clipper.hpp"
#include "vectorize/segment_pack.hpp"
#include "vectorize/stroke_style.hpp"

namespace vecdoom::vectorize {

/// How the texels of a surface are seen.
struct SurfaceView {
  TexelPlane plane;
  Box box;               // on the screen: nothing outside it can show
  float area = 0;        // as in TexelLookup
  float detail = 1;      // as in DrawContext
  float nearest = 1;     // the least depth that can show
  float least_side = 0;  // a stroke with less than this, times its depth, cannot show
  TexelBox seen{{-1e9F, -1e9F}, {1e9F, 1e9F}};  // and nor can one outside this
};

/// Tile numbers from `first` to `last`.
struct TileRange {
  int first = 0;
  int last = 0;

  /// The tiles whose content, from `low` to `high` within a tile, meets `from` to `to`.
  static TileRange meeting(float from, float to, float low, float high, int period) {
    constexpr float kMostTiles = 1024;  // far more than can be told apart on a screen
    const float first = std::clamp(std::ceil((from - high) / period), -1e6F, 1e6F);
    const float last = std::clamp(std::floor((to - low) / period), first - 1, first + kMostTiles);
    return {static_cast<int>(first), static_cast<int>(last)};
  }
};

/// The copies of a pattern that are tried. By default there is one.
struct Tiles {
  Size size;
  TileRange across;
  TileRange down;
};

/// For what a StrokeStyle cannot say. It is given a line and its stroke's brightness, and returns
/// false to drop the line.
using Retouch = std::function<bool(DrawnLine&, float)>;

/// Gives the clipper the pieces that are large enough to show and near enough to the view's box.
/// One that is shorter than a pixel or two is merged with the next of its stroke.
void draw_packs(LineClipper& clipper, const PackedStrokes& strokes, const SurfaceView& view,
                const Tiles& tiles, const StrokeStyle& style, const Retouch& retouch = {});

}  // namespace vecdoom::vectorize
