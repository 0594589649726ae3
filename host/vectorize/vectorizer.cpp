#include "vectorize/vectorizer.hpp"

#include <ranges>

#include "vectorize/figures.hpp"
#include "vectorize/sky.hpp"
#include "vectorize/structure.hpp"
#include "vectorize/surfaces.hpp"

namespace vecdoom::vectorize {
namespace {

Tint tint_of(const Camera& camera, const overlay::Sheet& sheet) {
  constexpr int kInvulnerable = 32;
  if (camera.colormap != kInvulnerable || sheet.tint.strength > 0) return sheet.tint;
  return {{255, 255, 255}, 255};
}

}  // namespace

struct Vectorizer::Stages {
  explicit Stages(art::Source& art) : patterns(art) {}

  void start(const Visibility& visibility, const overlay::Sheet& sheet) {
    list.size = visibility.size;
    list.tic = visibility.tic;
    list.tint = tint_of(visibility.camera, sheet);
    view_brightness = sheet.view_brightness;
    pen.reset(visibility.size);
    pen.draft.set_hud(sheet.vectors);
    for (const Box& hidden : sheet.covers) pen.cover.add(hidden);
  }

  /// Doom paints these back to front. Lines cannot be painted over, so they go front to back, and
  /// each covers what follows.
  void draw_layers(const Easel& easel) {
    for (const Layer& layer : std::views::reverse(easel.visibility.layers)) {
      if (layer.kind == Layer::Kind::sprite) {
        figures.draw(easel, layer.index);
      } else {
        draw_grate(easel, layer);
      }
    }
  }

  Patterns patterns;
  Pen pen;
  Faces faces;
  Figures figures;
  Uprights uprights;
  float view_brightness = 1;
  VectorList list;
};

Vectorizer::Vectorizer(art::Source& art) : stages_(std::make_unique<Stages>(art)) {}

Vectorizer::~Vectorizer() = default;

void Vectorizer::gather(const Visibility& visibility, const overlay::Sheet& sheet,
                        Stopwatch& stopwatch) {
  Stages& stages = *stages_;
  const Easel easel{visibility, Perspective(visibility), stages.patterns, stages.pen};
  stages.start(visibility, sheet);
  const std::span<const Face> faces = stages.faces.find(visibility);
  stopwatch.lap(Stage::ownership);

  stages.draw_layers(easel);
  stopwatch.lap(Stage::sprites);

  for (const Face& face : faces) draw_edges(easel, face);
  stages.uprights.draw(easel, faces);
  stages.pen.draft.remove_repeated_structure();
  stopwatch.lap(Stage::structure);

  for (const Face& face : faces) draw_wall_textures(easel, face);
  for (uint32_t i = 0; i < visibility.planes.size(); ++i) {
    (visibility.planes[i].flat == kSkyFlat ? draw_sky : draw_flat)(easel, i);
  }
  stopwatch.lap(Stage::textures);
}

const VectorList& Vectorizer::select(size_t max_vectors) {
  stages_->pen.draft.select(max_vectors, stages_->view_brightness, stages_->list);
  return stages_->list;
}

}  // namespace vecdoom::vectorize
