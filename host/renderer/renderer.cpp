#include "renderer/renderer.hpp"

#include <cmath>

#include "renderer/bsp_walk.hpp"
#include "renderer/layering.hpp"
#include "renderer/scene_defaults.hpp"

namespace vecdoom::renderer {
namespace {

void clear_for(const Scene& scene, Visibility& visibility) {
  visibility.map = scene.map;
  visibility.tic = scene.tic;
  visibility.limit_removing = scene.limit_removing;
  visibility.overlay = scene.overlay;
  visibility.camera = {};
  visibility.walls.clear();
  visibility.planes.clear();
  visibility.sprites.clear();
  visibility.layers.clear();
  visibility.rows.clear();
}

Camera camera_of(const Scene& scene, const wad::Map& map, const Projection& projection) {
  const double slope = std::tan(scene.pitch * std::numbers::pi / 180);
  const auto shear = static_cast<int>(std::lround(slope * projection.focal_length().y.to_double()));
  return {.position = scene.position,
          .z = scene.z ? *scene.z : map.sectors[map.sector_at(scene.position)].floor + kEyeHeight,
          .angle = scene.angle,
          .horizon = projection.size().height / 2 + shear,
          .extralight = scene.extralight,
          .colormap = scene.colormap};
}

}  // namespace

struct Renderer::Stages {
  Stages(const wad::Resources& resources, Viewport viewport) : frame(resources, viewport) {}

  Frame frame;
  Visplanes visplanes{frame};
  WallTiers tiers{frame, visplanes};
  BspWalk walk{frame, visplanes, tiers};
  Layering layering{frame};
};

Renderer::Renderer(const wad::Resources& resources, Viewport viewport)
    : stages_(std::make_unique<Stages>(resources, viewport)) {
  set_viewport(viewport);
}

Renderer::~Renderer() = default;

void Renderer::set_viewport(Viewport viewport) {
  Frame& frame = stages_->frame;
  if (viewport != frame.visibility.viewport()) frame.projection = Projection(viewport);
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
  auto& [frame, visplanes, tiers, walk, layering] = *stages_;
  clear_for(scene, frame.visibility);
  if (scene.map.empty()) return frame.visibility;

  frame.level.enter(scene);
  frame.visibility.camera = camera_of(scene, frame.level.map(), frame.projection);
  frame.working_set.prefetch_and_clear();
  frame.projection.preload_tables();
  frame.sine = std::sin(scene.angle.radians());
  frame.cosine = std::cos(scene.angle.radians());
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
