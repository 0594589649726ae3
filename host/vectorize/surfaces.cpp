#include "vectorize/surfaces.hpp"

#include "vectorize/shading.hpp"
#include "vectorize/tiling.hpp"

namespace vecdoom::vectorize {
namespace {

Finish wall_finish(const Easel& easel, const Wall& wall, uint32_t owner, float brightest) {
  const std::optional<Hue> key = hue_of(wall.lock);
  const float light = key ? 1 : room_light(easel.visibility.camera, wall.front.light);
  return {.kind = VectorKind::wall, .owner = owner, .brightness = brightest * light, .hue = key};
}

void cover_grate(const Easel& easel, const Layer& layer, const art::Drawing& drawing,
                 const TexelLookup& lookup) {
  const Wall& wall = easel.visibility.walls[layer.index];
  const auto width = static_cast<float>(drawing.shape.size());
  for (int x = layer.x1; x <= layer.x2; ++x) {
    const float turns = lookup.at(static_cast<float>(x), 0).u / width;
    if (!std::isfinite(turns)) continue;
    const auto column =
        static_cast<size_t>(std::min((turns - std::floor(turns)) * width, width - 1));
    const Rows clip = easel.visibility.columns(wall.grate.region)[x - wall.x1];
    const float scale = wall.scale_at(x).to_float();
    const float top = easel.perspective.row_of(wall.grate.anchor, scale);
    for (const art::OpaqueRun run : drawing.shape[column]) {
      const auto [from, to] =
          nearest_pixels({0, top + run.top * scale}, {0, top + run.bottom * scale});
      // A row is spared at each end, for the edge of the floor or ceiling that the grate touches.
      easel.pen.cover.add(
          {x, std::max<int>(from.y, clip.top) + 1, x, std::min<int>(to.y - 1, clip.bottom) - 1});
    }
  }
}

}  // namespace

void draw_wall_textures(const Easel& easel, const Face& face) {
  const Wall& wall = face.left();
  for (Band Wall::*band : kBands) {
    if ((wall.*band).region.empty()) continue;
    const Pattern* pattern = easel.patterns.find(art::Use::wall, (wall.*band).texture);
    if (pattern == nullptr) continue;
    const TexelPlane plane = easel.perspective.wall(wall, (wall.*band).anchor);
    const TexelLookup lookup(plane);
    face.stake_out(
        easel.pen.territory, easel.visibility,
        [&](const Wall& range) { return (range.*band).region; }, lookup.nearness);
    draw_tiles(easel.pen, *pattern, plane, lookup,
               wall_finish(easel, wall, face.owner, peak::kWall));
  }
}

void draw_flat(const Easel& easel, uint32_t plane_index) {
  const Plane& visplane = easel.visibility.planes[plane_index];
  const Pattern* pattern = easel.patterns.find(art::Use::flat, visplane.shows);
  if (pattern == nullptr || visplane.region.empty()) return;
  const Camera& camera = easel.visibility.camera;
  const TexelPlane plane = easel.perspective.flat(visplane.height);
  const TexelLookup lookup(plane);
  easel.pen.territory.assign(easel.visibility, visplane.region, lookup.nearness);

  const float brightest = visplane.height < camera.z ? peak::kFloor : peak::kCeiling;
  Finish finish{.kind = VectorKind::flat,
                .owner = plane_index,
                .brightness = brightest * room_light(camera, visplane.light)};
  if (visplane.harmful) {
    const Rgb color = color_of(pattern->drawing.hue);
    draw_tiles(easel.pen, easel.patterns.hazard(color.green > std::max(color.red, color.blue)),
               plane, lookup, finish);
    finish.brightness *= 0.7F;
  }
  draw_tiles(easel.pen, *pattern, plane, lookup, finish);
}

void draw_grate(const Easel& easel, const Layer& layer) {
  const Wall& wall = easel.visibility.walls[layer.index];
  const Pattern* pattern = easel.patterns.find(art::Use::grate, wall.grate.texture);
  if (pattern == nullptr || wall.grate.region.empty()) return;
  const TexelPlane plane = easel.perspective.wall(wall, wall.grate.anchor);
  const TexelLookup lookup(plane);
  const Region part{layer.x1, layer.x2, wall.grate.region.first + (layer.x1 - wall.x1)};
  easel.pen.territory.assign(easel.visibility, part, lookup.nearness);

  Finish finish = wall_finish(easel, wall, layer.index, peak::kGrate);
  finish.repeats_down = false;
  draw_tiles(easel.pen, *pattern, plane, lookup, finish);
  if (!pattern->drawing.shape.empty()) cover_grate(easel, layer, pattern->drawing, lookup);
}

}  // namespace vecdoom::vectorize
