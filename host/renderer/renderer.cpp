#include "renderer/renderer.hpp"

#include <cmath>
#include <unordered_map>

#include "renderer/automap.hpp"
#include "renderer/bsp_walk.hpp"
#include "renderer/colormap_tint.hpp"
#include "renderer/layering.hpp"
#include "renderer/scene_defaults.hpp"

namespace vecdoom::renderer {
namespace {

void clear_for(const Scene& scene, Visibility& visibility) {
  visibility.map = scene.map;
  visibility.tic = scene.tic;
  visibility.limit_removing = scene.limit_removing || scene.complevel.has_value();
  visibility.complevel = scene.complevel;
  visibility.overlay = scene.overlay;
  visibility.automap.reset();
  visibility.camera = {};
  visibility.walls.clear();
  visibility.planes.clear();
  visibility.sprites.clear();
  visibility.layers.clear();
  visibility.rows.clear();
}

Camera camera_of(const Scene& scene, const wad::Sector& sector, const Projection& projection) {
  const double slope = std::tan(scene.pitch * std::numbers::pi / 180);
  const auto shear = static_cast<int>(std::lround(slope * projection.focal_length().y.to_double()));
  return {.position = scene.position,
          .z = scene.z.value_or(sector.floor + kEyeHeight),
          .angle = scene.angle,
          .horizon = projection.size().height / 2 + shear,
          .extralight = scene.extralight,
          .colormap = scene.colormap,
          .fov = scene.fov};
}

}  // namespace

struct Renderer::Stages {
  Stages(const wad::Resources& resources, Viewport viewport) : frame(resources, viewport) {}

  void place_camera(const Scene& scene) {
    const wad::Map& map = frame.level.map();
    Camera& camera = frame.visibility.camera;
    frame.viewer_sector = map.sector_at(scene.position);
    camera = camera_of(scene, map.sectors[frame.viewer_sector], frame.projection);
    frame.sine = std::sin(scene.angle.radians());
    frame.cosine = std::cos(scene.angle.radians());
    frame.forward = {frame.projection.cosine(scene.angle), frame.projection.sine(scene.angle)};

    frame.sectors.place_eye(frame.viewer_sector, camera.z);
    camera.colormap_lump = frame.sectors.colormap_lump();
    if (camera.colormap_lump.empty()) return;
    const auto [known, is_new] = tints.try_emplace(camera.colormap_lump);
    if (is_new) known->second = tint_of_colormap(frame.level.resources(), camera.colormap_lump);
    camera.tint = known->second;
  }

  Frame frame;
  Visplanes visplanes{frame};
  WallTiers tiers{frame, visplanes};
  BspWalk walk{frame, visplanes, tiers};
  Layering layering{frame};
  std::unordered_map<Name, Tint> tints;  // by colormap lump
};

Renderer::Renderer(const wad::Resources& resources, Viewport viewport)
    : stages_(std::make_unique<Stages>(resources, viewport)) {
  set_viewport(viewport);
}

Renderer::~Renderer() = default;

void Renderer::set_viewport(Viewport viewport) {
  Frame& frame = stages_->frame;
  frame.visibility.size = viewport.size;
  frame.visibility.pixels = viewport.pixels;
}

void Renderer::check(const Scene& scene) {
  if (scene.things && scene.things->size() > Layering::kMostOverdraw) {
    render(scene);
  } else if (!scene.map.empty()) {
    stages_->frame.level.enter(scene);
  }
}

const Visibility& Renderer::render(const Scene& scene, Stopwatch& stopwatch) {
  auto& [frame, visplanes, tiers, walk, layering, tints] = *stages_;
  clear_for(scene, frame.visibility);
  if (scene.map.empty()) return frame.visibility;

  frame.level.enter(scene);
  frame.projection.adapt_to(frame.visibility.viewport(), scene.fov);
  frame.projection.use_boom_ranges(frame.level.rules().is_boom());
  frame.working_set.prefetch_and_clear();
  frame.projection.preload_tables();
  stages_->place_camera(scene);
  if (scene.automap) {
    frame.visibility.automap = project_automap(scene, frame.level, frame.visibility.viewport());
    if (!scene.automap->is_overlay) return frame.visibility;
  }
  visplanes.reset();
  tiers.reset();
  stopwatch.lap(Stage::setup);

  walk.run();
  stopwatch.lap(Stage::walls);

  visplanes.export_all();
  stopwatch.lap(Stage::planes);

  layering.add_things(walk.sectors(), tiers.openings());
  layering.add_weapon(scene.weapon);
  stopwatch.lap(Stage::sprites);
  return frame.visibility;
}

const Visibility& Renderer::render(const Scene& scene) {
  Stopwatch unread;
  return render(scene, unread);
}

const wad::Map& Renderer::map() const {
  return stages_->frame.level.map();
}

}  // namespace vecdoom::renderer
