#include "vectorize/vectorizer.hpp"

#include <ranges>

#include "vectorize/flooding.hpp"
#include "vectorize/sky.hpp"
#include "vectorize/sprites.hpp"
#include "vectorize/structure.hpp"
#include "vectorize/surfaces.hpp"

namespace vecdoom::vectorize {
namespace {

Tint tint_of(const Camera& camera, const overlay::OverlayLines& overlay) {
  constexpr int kInvulnerable = 32;
  if (camera.colormap != kInvulnerable || overlay.tint.strength > 0) return overlay.tint;
  return {{255, 255, 255}, 255};
}

void draw_planes(const DrawContext& context, void (*draw)(const DrawContext&, uint32_t), bool sky) {
  const std::vector<Plane>& planes = context.visibility.planes;
  for (uint32_t i = 0; i < planes.size(); ++i) {
    if ((planes[i].flat == kSkyFlat) == sky) draw(context, i);
    context.clipper.lines.require_affordable();
  }
  context.clipper.flush();
}

}  // namespace

struct Vectorizer::Stages {
  explicit Stages(art::Source& art) : patterns(art) {}

  /// Doom paints these back to front. Lines cannot be painted over, so they go front to back, and
  /// each covers what follows.
  void draw_layers(const DrawContext& context) {
    for (const Layer& layer : std::views::reverse(context.visibility.layers)) {
      if (layer.kind == Layer::Kind::sprite) {
        draw_sprite(context, layer.index);
      } else {
        draw_grate(context, layer);
      }
      clipper.lines.require_affordable();
    }
  }

  Patterns patterns;
  LineClipper clipper;
  Faces faces;
  Uprights uprights;
};

Vectorizer::Vectorizer(art::Source& art) : stages_(std::make_unique<Stages>(art)) {}

Vectorizer::~Vectorizer() = default;

void Vectorizer::draw(const Visibility& visibility, const overlay::OverlayLines& overlay,
                      float density, Drawing& drawing, Stopwatch& stopwatch) {
  Stages& stages = *stages_;
  LineClipper& clipper = stages.clipper;
  const DrawContext context{visibility, Perspective(visibility), stages.patterns, clipper,
                            density / visibility.viewport().unit()};
  stages.patterns.refresh(visibility.limit_removing);
  clipper.reset(visibility.size);
  for (const Box& hidden : overlay.hidden) clipper.occlusion.add(hidden);
  const std::span<const Face> faces = stages.faces.find(visibility);
  stopwatch.lap(Stage::ownership);

  stages.draw_layers(context);
  stopwatch.lap(Stage::sprites);

  const bool may_flood = has_untextured_step(visibility);
  for (const Face& face : faces) draw_edges(context, face, may_flood);
  clipper.flush();
  stages.uprights.draw(context, faces);

  stopwatch.lap(Stage::structure);

  for (const Face& face : faces) {
    draw_wall_textures(context, face);
    clipper.lines.require_affordable();
  }
  clipper.flush();
  draw_planes(context, draw_flat, false);
  draw_planes(context, draw_sky, true);

  drawing.viewport = visibility.viewport();
  drawing.tic = visibility.tic;
  drawing.tint = tint_of(visibility.camera, overlay);
  drawing.lines = overlay.lines;
  clipper.lines.append_to(drawing.lines, overlay.view_brightness);
  stopwatch.lap(Stage::textures);
}

}  // namespace vecdoom::vectorize
