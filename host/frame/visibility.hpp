#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/size.hpp"
#include "frame/palette.hpp"
#include "frame/scene.hpp"
#include "frame/viewport.hpp"

namespace vecdoom {

/// The rows of one screen column from `top` to `bottom`, both included.
struct Rows {
  int16_t top = INT16_MAX;
  int16_t bottom = -1;

  bool empty() const { return top > bottom; }
  bool contains(int y) const { return ((y - top) | (bottom - y)) >= 0; }  // with no branch
  friend bool operator==(Rows, Rows) = default;
};

/// A part of the screen that has one run of rows, possibly empty, in each column from x1 to x2.
/// Walls, visplanes and sprite clips all have this shape. The rows lie in Visibility::rows.
struct Region {
  int32_t x1 = 0;
  int32_t x2 = -1;
  uint32_t first = 0;

  int width() const { return x2 - x1 + 1; }
  bool empty() const { return x2 < x1; }
};

struct Camera {
  MapPoint position;
  Fixed z;
  Angle angle;
  int32_t horizon = 0;  // the row at eye level: half the height, unless there is a pitch
  int32_t extralight = 0;
  int32_t colormap = 0;
  Name colormap_lump;  // the lump that replaces COLORMAP where the eye is; empty if none does
  Tint tint;           // what that lump does to colours, as a wash for lines
  float fov = Scene::kUsualFov;
};

/// The textured part of a wall above, across or below its opening.
struct Band {
  Name texture;  // after animation; empty if the wall has no such band
  Fixed anchor;  // the height in the world of the texture's row 0
  Region region;
};

/// The sector on one side of a wall, as it is drawn: with Boom's fake floor and ceiling, if any.
struct SectorState {
  Fixed floor;
  Fixed ceiling;
  Name floor_flat;  // before animation
  Name ceiling_flat;
  int16_t light = 0;
  std::optional<int16_t> floor_light;  // default: `light`
  std::optional<int16_t> ceiling_light;

  friend bool operator==(const SectorState&, const SectorState&) = default;
};

/// The key that a door needs. Boom adds doors that open to any key, or only to all of them.
enum class Lock : uint8_t { none, blue, yellow, red, any, all };

/// A range of columns in which a seg was accepted.
struct Wall {
  uint32_t seg = 0;
  int32_t x1 = 0;
  int32_t x2 = 0;
  Fixed scale1;  // rows per map unit at x1 and at x2; linear between them
  Fixed scale2;

  // The texture's place in the world: column `x_offset` lies at `start`, the left end of the
  // sidedef, and columns advance one per map unit toward `end`.
  MapPoint start;
  MapPoint end;
  Fixed x_offset;

  SectorState front;
  std::optional<SectorState> back;
  Lock lock = Lock::none;
  bool usable = false;  // a door, lift or switch that is worked by hand, and is no secret

  Region window;  // the rows that nearer walls had left open
  Band upper;
  Band middle;
  Band lower;
  Band grate;  // a see-through middle texture; its region is the opening that clips it
  bool translucent = false;  // the grate is blended with what lies behind it, and hides nothing
  Name blend_lump;           // the table for that; empty for the usual one

  /// Doom's rounded form of the texture's place. Only the raster painter reads it.
  struct Rounded {
    Angle normal;
    Fixed distance;
    Fixed column_at_normal;
    int8_t contrast = 0;  // in light levels: walls along the map's axes are lighter or darker
  } rounded;

  /// The height that the wall rises to. Between two skies there is no upper wall.
  Fixed top() const {
    const bool two_skies = back && front.ceiling_flat == kSkyFlat && back->ceiling_flat == kSkyFlat;
    return two_skies ? back->ceiling : front.ceiling;
  }

  /// Nothing is seen through it: it has one side, or is a closed door.
  bool is_solid() const {
    return !back || back->ceiling <= front.floor || back->floor >= front.ceiling;
  }

  Fixed scale_step() const { return x2 > x1 ? (scale2 - scale1) / (x2 - x1) : Fixed{}; }
  Fixed scale_at(int x) const { return scale1 + scale_step() * (x - x1); }
};

/// A visplane. Its key is `height`, `flat`, `light` and the offsets; sky is 0, F_SKY1, 0.
///
/// A flat's texel at (x, y) on the map is (x + x_offset, y_offset - y). A sky has 1,024 columns a
/// turn, anticlockwise from east: its column is that count plus x_offset, negated if it is
/// mirrored, and its row at the horizon is 100 + y_offset.
struct Plane {
  Fixed height;
  Name flat;  // before animation
  int16_t light = 0;
  Name shows;  // the flat after animation, or the sky's texture
  bool harmful = false;
  Region region;
  Fixed x_offset;
  Fixed y_offset;
  bool mirrored = false;  // only a sky can be
};

enum class SpriteRole : uint8_t { item, creature, weapon };

/// A sprite's picture on the screen, with what nearer walls leave of it.
struct Sprite {
  Name lump;
  bool mirrored = false;
  SpriteRole role = SpriteRole::item;  // a creature is whatever has rotations
  Fixed x_scale;                       // pixels per texel
  Fixed y_scale;
  double left = 0;      // where the picture's left edge lies on the screen, in pixels
  Fixed top;            // the height of its top edge above the eye, in texels
  int32_t horizon = 0;  // the row that `top` is measured from: the weapon ignores pitch
  int16_t light = 0;
  bool bright = false;
  bool shadow = false;
  uint8_t translation = 0;
  bool translucent = false;  // it is blended with what lies behind it, and hides nothing
  Region clip;
};

/// One step of drawing what is see-through: a whole sprite, or columns x1 to x2 of a wall's grate.
struct Layer {
  enum class Kind : uint8_t { sprite, grate };

  Kind kind = Kind::sprite;
  uint32_t index = 0;  // into `sprites` or `walls`
  int32_t x1 = 0;
  int32_t x2 = 0;
};

/// All that Doom's renderer accepts as visible in one frame. Every region lies on the screen, and
/// a wall's regions are either empty or span exactly its columns.
struct Visibility {
  Size size = kDisplaySize;
  Name map;  // empty when there is no 3D view
  int32_t tic = 0;
  Camera camera;
  std::vector<Wall> walls;  // in the order of acceptance: front to back
  std::vector<Plane> planes;
  std::vector<Sprite> sprites;
  std::vector<Layer> layers;  // back to front
  Overlay overlay;
  std::vector<Rows> rows;
  PixelShape pixels = PixelShape::stretched;
  bool limit_removing = false;       // as in Scene, and also set for an engine of Boom's kind
  std::optional<uint8_t> complevel;  // as in Scene
  std::optional<ProjectedMap> automap;

  Viewport viewport() const { return {size, pixels}; }

  std::span<const Rows> columns(Region region) const {
    return {rows.data() + region.first, static_cast<size_t>(region.width())};
  }
  std::span<Rows> columns(Region region) {
    return {rows.data() + region.first, static_cast<size_t>(region.width())};
  }

  /// Adds a region whose columns are all empty. Spans from columns() do not outlive this call.
  Region add_region(int x1, int x2) {
    const Region region{x1, x2, static_cast<uint32_t>(rows.size())};
    rows.resize(rows.size() + region.width());
    return region;
  }

  /// Adds a region with a copy of `content`, which lies outside `rows`, starting at x1.
  Region add_region(int x1, std::span<const Rows> content) {
    const Region region{x1, x1 + static_cast<int>(content.size()) - 1,
                        static_cast<uint32_t>(rows.size())};
    rows.insert(rows.end(), content.begin(), content.end());
    return region;
  }
};

/// Columns x1 to x2 of row y.
struct Span {
  int16_t y = 0;
  int16_t x1 = 0;
  int16_t x2 = 0;
};

/// The same pixels as `region`, in horizontal runs.
std::vector<Span> spans_of(const Visibility& visibility, Region region);

}  // namespace vecdoom
