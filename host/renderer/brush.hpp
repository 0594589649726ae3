#pragma once

#include "assets/wad/resources.hpp"
#include "base/picture.hpp"
#include "frame/visibility.hpp"
#include "renderer/blend_table.hpp"

namespace vecdoom::renderer {

/// How a column of texels lies over the rows of the screen, and how it is coloured.
struct ColumnMapping {
  Fixed at_horizon;  // the texel row
  Fixed step;        // texels per screen row
  int horizon = 0;
  int colormap = 0;
  uint8_t translation = 0;
  bool fuzz = false;
  int period = kVanillaTextureRows;  // after which the texels repeat
  BlendTable* blend = nullptr;       // null for what is opaque
};

/// Paints single columns and spans of texels.
class Brush {
 public:
  Brush(const wad::Resources& resources, Size size) : resources_(resources), picture_(size) {}

  /// `colormap_lump` is as in Camera.
  void clear(int fuzz_position, Name colormap_lump);
  const IndexedPicture& picture() const { return picture_; }
  int fuzz_position() const { return fuzz_position_; }

  void column(int x, Rows rows, wad::Bytes texels, const ColumnMapping& mapping);

  /// One post of a sprite or a grate, within `clip`. `scale` is in rows per texel.
  void post(int x, Rows clip, const wad::Post& run, Fixed scale, ColumnMapping mapping);

  /// `start` and `step` are in the flat's texels.
  void span(Span run, wad::Bytes flat, MapPoint start, MapPoint step, int colormap);

  /// The same without Doom's rounding of the steps, as in dsda-doom.
  void exact_span(Span run, wad::Bytes flat, MapPoint start, MapPoint step, int colormap);

 private:
  wad::Colormap shades(int colormap) const {
    return resources_.colormaps().get(colormap_lump_, colormap);
  }
  void fuzz(int x, Rows rows);

  const wad::Resources& resources_;
  IndexedPicture picture_;
  int fuzz_position_ = 0;
  Name colormap_lump_;
};

}  // namespace vecdoom::renderer
