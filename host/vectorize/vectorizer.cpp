#include "vectorize/vectorizer.hpp"

#include <ranges>

#include "vectorize/sky.hpp"
#include "vectorize/sprites.hpp"
#include "vectorize/structure.hpp"
#include "vectorize/surfaces.hpp"

namespace vecdoom::vectorize {
namespace {

Tint tint_of(const Camera& camera, const overlay::OverlayLines& overlay_lines) {
  constexpr int kInvulnerable = 32;
  if (camera.colormap != kInvulnerable || overlay_lines.tint.strength > 0)
    return overlay_lines.tint;
  return {{255, 255, 255}, 255};
}

}  // namespace

struct Vectorizer::Stages {
  explicit Stages(art::Source& art) : patterns(art) {}

  void start(const Visibility& visibility, const overlay::OverlayLines& overlay_lines) {
    list.size = visibility.size;
    list.tic = visibility.tic;
    list.tint = tint_of(visibility.camera, overlay_lines);
    view_brightness = overlay_lines.view_brightness;
    clipper.reset(visibility.size);
    clipper.lines.set_hud(overlay_lines.vectors);
    for (const Box& hidden : overlay_lines.hidden) clipper.occlusion.add(hidden);
  }

  /// Doom paints these back to front. Lines cannot be painted over, so they go front to back, and
  /// each covers what follows.
  void draw_layers(const DrawContext& context) {
    for (const Layer& layer : std::views::reverse(context.visibility.layers)) {
      if (layer.kind == Layer::Kind::sprite) {
        sprites.draw(context, layer.index);
      } else {
        draw_grate(context, layer);
      }
    }
  }

  Patterns patterns;
  LineClipper clipper;
  Faces faces;
  Sprites sprites;
  Uprights uprights;
  float view_brightness = 1;
  VectorList list;
};

Vectorizer::Vectorizer(art::Source& art) : stages_(std::make_unique<Stages>(art)) {}

Vectorizer::~Vectorizer() = default;

void Vectorizer::gather(const Visibility& visibility, const overlay::OverlayLines& overlay_lines,
                        Stopwatch& stopwatch) {
  Stages& stages = *stages_;
  const DrawContext context{visibility, Perspective(visibility), stages.patterns, stages.clipper};
  stages.start(visibility, overlay_lines);
  const std::span<const Face> faces = stages.faces.find(visibility);
  stopwatch.lap(Stage::ownership);

  stages.draw_layers(context);
  stopwatch.lap(Stage::sprites);

  for (const Face& face : faces) draw_edges(context, face);
  stages.uprights.draw(context, faces);
  stages.clipper.lines.remove_repeated_structure();
  stopwatch.lap(Stage::structure);

  for (const Face& face : faces) draw_wall_textures(context, face);
  for (uint32_t i = 0; i < visibility.planes.size(); ++i) {
    (visibility.planes[i].flat == kSkyFlat ? draw_sky : draw_flat)(context, i);
  }
  stopwatch.lap(Stage::textures);
}

const VectorList& Vectorizer::select(size_t max_vectors) {
  stages_->clipper.lines.select(max_vectors, stages_->view_brightness, stages_->list);
  return stages_->list;
}

}  // namespace vecdoom::vectorize
