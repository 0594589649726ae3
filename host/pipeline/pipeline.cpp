#include "pipeline/pipeline.hpp"

#include "outputs/fpga/icebreaker/load.hpp"
#include "renderer/renderer.hpp"
#include "vectorize/overlay/overlay_drawer.hpp"
#include "vectorize/vectorizer.hpp"

namespace vecdoom::pipeline {

struct Pipeline::Stages {
  Stages(const wad::Resources& resources, art::Library& library, const Settings& settings)
      : art(library),
        max_vectors(settings.max_vectors.value_or(SIZE_MAX)),
        renderer(resources, settings.size),
        overlay_drawer(resources, library.in_background()),
        vectorizer(library) {
    if (settings.device) predictor.emplace(*settings.device);
  }

  /// The fullest list that the device takes. Bisecting to the exact count keeps the level of
  /// detail from jumping between frames.
  const VectorList& select_for_device() {
    const VectorList& wanted = vectorizer.select(max_vectors);
    const auto fits = [&](const VectorList& list) {
      return predictor->predict(list.vectors).fits();
    };
    if (!predictor || predictor->limits().size != wanted.size || fits(wanted)) return wanted;

    constexpr size_t kCloseEnough = 8;
    size_t fitting = 0;
    for (size_t too_many = wanted.vectors.size(); too_many - fitting > kCloseEnough;) {
      const size_t middle = (fitting + too_many) / 2;
      (fits(vectorizer.select(middle)) ? fitting : too_many) = middle;
    }
    return vectorizer.select(fitting);
  }

  art::Library& art;
  size_t max_vectors;
  renderer::Renderer renderer;
  overlay::OverlayDrawer overlay_drawer;
  vectorize::Vectorizer vectorizer;
  std::optional<fpga::LoadPredictor> predictor;
  Name prepared_map;
  const Visibility* rendered = nullptr;
  Stopwatch stopwatch;
};

Pipeline::Pipeline(const wad::Resources& resources, art::Library& art, const Settings& settings)
    : stages_(std::make_unique<Stages>(resources, art, settings)) {}

Pipeline::~Pipeline() = default;

const Visibility& Pipeline::render(const Scene& scene) {
  Stages& stages = *stages_;
  stages.stopwatch = {};
  stages.rendered = &stages.renderer.render(scene, stages.stopwatch);
  if (!scene.map.empty() && scene.map != stages.prepared_map) {
    stages.art.prepare(stages.renderer.map());
    stages.prepared_map = scene.map;
  }
  return *stages.rendered;
}

const VectorList& Pipeline::vectorize(const Visibility& visibility) {
  Stages& stages = *stages_;
  if (&visibility != stages.rendered) stages.stopwatch = {};
  const overlay::OverlayLines& overlay_lines =
      stages.overlay_drawer.draw(visibility.overlay, visibility.size);
  stages.stopwatch.lap(Stage::setup);
  stages.vectorizer.gather(visibility, overlay_lines, stages.stopwatch);
  const VectorList& list = stages.select_for_device();
  stages.stopwatch.lap(Stage::budget);
  return list;
}

void Pipeline::fit_to(const fpga::DeviceLimits& limits) {
  if (!stages_->predictor || stages_->predictor->limits() != limits)
    stages_->predictor.emplace(limits);
}

const StageTimes& Pipeline::times() const {
  return stages_->stopwatch.times();
}

}  // namespace vecdoom::pipeline
