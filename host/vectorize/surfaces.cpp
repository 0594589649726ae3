#include "vectorize/surfaces.hpp"

#include "vectorize/shading.hpp"
#include "vectorize/tiling.hpp"

namespace vecdoom::vectorize {
namespace {

SurfaceStyle wall_style(const DrawContext& context, const Wall& wall, uint32_t owner,
                        float brightest) {
  const std::optional<Rgb> key = key_color(wall.lock);
  const float light = key ? 1 : sector_brightness(context.visibility.camera, wall.front.light);
  return {{.kind = VectorKind::wall,
           .owner = owner,
           .ordinary = {wall.usable ? peak::kUsable * std::sqrt(light) : brightest * light},
           .accent = {peak::kAccent},
           .color = key}};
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
               wall_style(context, wall, face.owner, peak::kWall));
  }
}

void draw_flat(const DrawContext& context, uint32_t plane_index) {
  const Plane& visplane = context.visibility.planes[plane_index];
  const Pattern* pattern = context.patterns.find(art::Use::flat, visplane.shows);
  if (pattern == nullptr || visplane.region.empty()) return;
  const Camera& camera = context.visibility.camera;
  const TexelPlane plane = context.perspective.flat(visplane.height);
  const TexelLookup lookup(plane);
  context.clipper.surface.assign(context.visibility, visplane.region, lookup.nearness);

  const float brightest = visplane.height < camera.z ? peak::kFloor : peak::kCeiling;
  SurfaceStyle style{{.kind = VectorKind::flat,
                      .owner = plane_index,
                      .ordinary = {brightest * sector_brightness(camera, visplane.light)},
                      .accent = {peak::kAccent}}};
  if (visplane.harmful) {
    const Rgb color = pattern->art.color;
    draw_tiles(context, context.patterns.hazard(color.green > std::max(color.red, color.blue)),
               plane, lookup, style);
    style.strokes.ordinary.gain *= 0.7F;
  }
  draw_tiles(context, *pattern, plane, lookup, style);
}

void draw_grate(const DrawContext& context, const Layer& layer) {
  const Wall& wall = context.visibility.walls[layer.index];
  const Pattern* pattern = context.patterns.find(art::Use::grate, wall.grate.texture);
  if (pattern == nullptr || wall.grate.region.empty()) return;
  const TexelPlane plane = context.perspective.wall(wall, wall.grate.anchor);
  const TexelLookup lookup(plane);
  const Region part{layer.x1, layer.x2, wall.grate.region.first + (layer.x1 - wall.x1)};
  context.clipper.surface.assign(context.visibility, part, lookup.nearness);

  SurfaceStyle style = wall_style(context, wall, layer.index, peak::kGrate);
  style.repeats_down = false;
  draw_tiles(context, *pattern, plane, lookup, style);
  context.clipper.flush();
  if (!pattern->art.shape.empty()) occlude_behind_grate(context, layer, pattern->art, lookup);
}

}  // namespace vecdoom::vectorize
