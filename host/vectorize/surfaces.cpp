#include "vectorize/surfaces.hpp"

#include "vectorize/shading.hpp"
#include "vectorize/tiling.hpp"

namespace vecdoom::vectorize {
namespace {

/// A line can be no brighter than full, nor dimmer than the dimmest level. So, as in an engraving,
/// a bright surface also gets more lines and a dark one fewer.
float detail_in(SectorLight sector, const Pattern& pattern) {
  constexpr float kAcrossRoom = 200;
  return std::min(0.45F + 3.8F * pattern.art.lightness * sector.at(kAcrossRoom), 1.55F);
}

/// As bright as the game paints it. Lamps dim less than the wall around them.
SurfaceStyle lit_style(VectorKind kind, uint32_t owner, const Pattern& pattern,
                       SectorLight sector) {
  const SurfaceLight light{.sector = sector,
                           .exposure = &pattern.exposure,
                           .darkest_accent = 0.45F,
                           .most_crowded_accent = 0.4F};
  return {{.kind = kind, .owner = owner, .surface = light}, detail_in(sector, pattern)};
}

/// For what the player must be able to find in the darkest room, however dark its own picture is.
SurfaceStyle sign_style(VectorKind kind, uint32_t owner, SectorLight sector) {
  static const Exposure kExposure(2.6F);
  const SurfaceLight light{.sector = sector, .exposure = &kExposure, .darkest = 0.62F};
  return {{.kind = kind, .owner = owner, .surface = light}};
}

bool is_key_trim(Name texture) {
  const std::string_view start = texture.view().substr(0, 7);
  return start == "DOORBLU" || start == "DOORRED" || start == "DOORYEL";
}

SurfaceStyle wall_style(const DrawContext& context, const Wall& wall, uint32_t owner, Name texture,
                        const Pattern& pattern) {
  const SectorLight sector(context.visibility.camera, wall.front.light, wall.rounded.contrast);
  const std::optional<Rgb> key = key_color(wall.lock);
  if (!key && !wall.usable && !is_key_trim(texture))
    return lit_style(VectorKind::wall, owner, pattern, sector);
  SurfaceStyle style = sign_style(VectorKind::wall, owner, key ? SectorLight() : sector);
  style.strokes.color = key;
  if (key) style.strokes.ordinary.gain = 0.8F;
  return style;
}

void occlude_behind_grate(const DrawContext& context, const Layer& layer, const art::LineArt& art,
                          const TexelLookup& lookup) {
  const Wall& wall = context.visibility.walls[layer.index];
  const auto width = static_cast<float>(art.shape.size());
  for (int x = layer.x1; x <= layer.x2; ++x) {
    const float turns = lookup.at(static_cast<float>(x), 0).u / width;
    if (!std::isfinite(turns)) continue;
    const auto column =
        static_cast<size_t>(std::min((turns - std::floor(turns)) * width, width - 1));
    const Rows clip = context.visibility.columns(wall.grate.region)[x - wall.x1];
    const float scale = context.perspective.focal_y() * lookup.nearness.at(x + 0.5F, 0);
    const float top = context.perspective.row_of(wall.grate.anchor, scale);
    for (const art::OpaqueRun run : art.shape[column]) {
      const auto [from, to] =
          nearest_pixels({0, top + run.top * scale}, {0, top + run.bottom * scale});
      // A row is spared at each end, for the edge of the floor or ceiling that the grate touches.
      context.clipper.occlusion.add(
          {x, std::max<int>(from.y, clip.top) + 1, x, std::min<int>(to.y - 1, clip.bottom) - 1});
    }
  }
}

bool passes_horizon(const Visibility& visibility, const Plane& visplane) {
  const Camera& camera = visibility.camera;
  return std::ranges::any_of(visibility.columns(visplane.region), [&](Rows rows) {
    return !rows.empty() && (visplane.height < camera.z ? rows.top < camera.horizon - 1
                                                        : rows.bottom > camera.horizon + 1);
  });
}

void draw_flat_art(const DrawContext& context, const Plane& visplane, uint32_t plane_index) {
  const Pattern* pattern = context.patterns.find(art::Use::flat, visplane.shows);
  if (pattern == nullptr || visplane.region.empty()) return;
  const Camera& camera = context.visibility.camera;
  const TexelPlane plane = context.perspective.flat(visplane);
  const TexelLookup lookup(plane);
  context.clipper.surface.assign(context.visibility, visplane.region, lookup.nearness);

  const SectorLight sector(camera, visplane.light);
  SurfaceStyle style = lit_style(VectorKind::flat, plane_index, *pattern, sector);
  if (visplane.harmful) {
    const Rgb color = pattern->art.color;
    draw_tiles(context, context.patterns.hazard(color.green > std::max(color.red, color.blue)),
               plane, lookup, sign_style(VectorKind::flat, plane_index, sector));
    style.strokes.ordinary.gain = 0.55F;
  }
  draw_tiles(context, *pattern, plane, lookup, style);
}

}  // namespace

void draw_wall_textures(const DrawContext& context, const Face& face) {
  const Wall& wall = face.left();
  for (Band Wall::*band : kBands) {
    if ((wall.*band).region.empty()) continue;
    const Pattern* pattern = context.patterns.find(art::Use::wall, (wall.*band).texture);
    if (pattern == nullptr) continue;
    const TexelPlane plane = context.perspective.wall(wall, (wall.*band).anchor);
    const TexelLookup lookup(plane);
    face.set_surface(
        context.clipper.surface, context.visibility,
        [&](const Wall& range) { return (range.*band).region; }, lookup.nearness);
    draw_tiles(context, *pattern, plane, lookup,
               wall_style(context, wall, face.owner, (wall.*band).texture, *pattern));
  }
}

void draw_flat(const DrawContext& context, uint32_t plane_index) {
  const Visibility& visibility = context.visibility;
  Plane visplane = visibility.planes[plane_index];
  draw_flat_art(context, visplane, plane_index);
  // Boom can fill the whole view with a fake plane. Past the horizon it paints the mirror image.
  if (!visibility.complevel || !passes_horizon(visibility, visplane)) return;
  visplane.height = visibility.camera.z + (visibility.camera.z - visplane.height);
  draw_flat_art(context, visplane, plane_index);
}

void draw_grate(const DrawContext& context, const Layer& layer) {
  const Wall& wall = context.visibility.walls[layer.index];
  const Pattern* pattern = context.patterns.find(art::Use::grate, wall.grate.texture);
  if (pattern == nullptr || wall.grate.region.empty()) return;
  const TexelPlane plane = context.perspective.wall(wall, wall.grate.anchor);
  const TexelLookup lookup(plane);
  const Region part{layer.x1, layer.x2, wall.grate.region.first + (layer.x1 - wall.x1)};
  context.clipper.surface.assign(context.visibility, part, lookup.nearness);

  SurfaceStyle style = wall_style(context, wall, layer.index, wall.grate.texture, *pattern);
  // A grate's light adds to that of what lies behind it, where a painted one would replace it.
  style.strokes.ordinary.gain *= 0.85F;
  if (wall.translucent) {
    style.strokes.ordinary.gain *= kTranslucency;
    style.strokes.accent.gain *= kTranslucency;
  }
  style.repeats_down = false;
  draw_tiles(context, *pattern, plane, lookup, style);
  context.clipper.flush();
  if (!pattern->art.shape.empty() && !wall.translucent)
    occlude_behind_grate(context, layer, pattern->art, lookup);
}

}  // namespace vecdoom::vectorize
