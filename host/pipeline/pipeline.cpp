#include "pipeline/pipeline.hpp"

#include <list>
#include <utility>

#include "fit/fitter.hpp"
#include "pipeline/budgets.hpp"
#include "renderer/renderer.hpp"
#include "vectorize/overlay/overlay_drawer.hpp"
#include "vectorize/vectorizer.hpp"

namespace vecdoom::pipeline {

class Pipeline::Stages {
 public:
  Stages(const wad::Resources& resources, art::Library& art, std::optional<size_t> max_vectors)
      : art_(art),
        max_vectors_(max_vectors),
        renderer_(resources, Viewport{}),
        overlay_(resources, art),
        vectorizer_(art) {}

  void check(const Input& input) {
    rendered_ = nullptr;
    if (const auto* scene = std::get_if<Scene>(&input)) renderer_.check(*scene);
  }

  const Input& input() const { return input_; }

  Input load(Input input) {
    rendered_ = nullptr;
    for (KeptDrawing& kept : drawings_) kept.density = 0;
    stopwatch_ = {};
    return std::exchange(input_, std::move(input));
  }

  const VectorList& list(const Profile& profile) {
    stopwatch_.resume();
    fit::Fitter& fitter = fitter_for(profile);
    const auto* ready_made = std::get_if<VectorList>(&input_);
    const VectorList& list = ready_made != nullptr
                                 ? fitter.fit(*ready_made)
                                 : fitter.fit(drawing(profile.viewport, profile.density));
    stopwatch_.lap(Stage::budget);
    return list;
  }

  const Visibility* visibility(Viewport viewport) {
    const auto* scene = std::get_if<Scene>(&input_);
    if (scene == nullptr) return std::get_if<Visibility>(&input_);
    if (rendered_ != nullptr && rendered_->viewport() == viewport) return rendered_;

    rendered_ = nullptr;
    stopwatch_.resume();
    renderer_.set_viewport(viewport);
    rendered_ = &renderer_.render(*scene, stopwatch_);
    if (!scene->map.empty() && std::exchange(prepared_map_, scene->map) != scene->map) {
      art_.prepare(renderer_.map());
    }
    return rendered_;
  }

  const StageTimes& times() const { return stopwatch_.times(); }

 private:
  struct KeptDrawing {
    Drawing drawing;
    float density = 0;  // 0 unless it is of this frame
  };

  const Drawing& drawing(Viewport viewport, float density) {
    if (const auto* seen = std::get_if<Visibility>(&input_)) viewport = seen->viewport();
    for (const KeptDrawing& kept : drawings_) {
      if (kept.density == density && kept.drawing.viewport == viewport) return kept.drawing;
    }
    // The one that was drawn last is likeliest to be in the processor's cache.
    auto spare = std::ranges::find(drawings_, 0.0F, &KeptDrawing::density);
    if (spare == drawings_.end()) --spare;
    drawings_.splice(drawings_.begin(), drawings_, spare);
    spare->density = 0;
    vectorize(*visibility(viewport), density, spare->drawing);
    spare->density = density;
    return spare->drawing;
  }

  void vectorize(const Visibility& seen, float density, Drawing& drawing) {
    const overlay::OverlayLines& overlay = overlay_.draw(seen.overlay, seen.viewport());
    stopwatch_.lap(Stage::setup);
    vectorizer_.draw(seen, overlay, density, drawing, stopwatch_);
  }

  fit::Fitter& fitter_for(const Profile& profile) {
    if (fitter_ && profile == fitted_ && profile.viewport.pixels == fitted_.viewport.pixels) {
      return *fitter_;
    }
    Profile capped = profile;
    if (max_vectors_)
      capped.max_vectors = std::min(*max_vectors_, profile.max_vectors.value_or(SIZE_MAX));
    fitter_.emplace(capped, budget_for(profile));
    fitted_ = profile;
    return *fitter_;
  }

  static constexpr size_t kKeptDrawings = 8;

  art::Library& art_;
  const std::optional<size_t> max_vectors_;
  renderer::Renderer renderer_;
  overlay::OverlayDrawer overlay_;
  vectorize::Vectorizer vectorizer_;
  std::optional<fit::Fitter> fitter_;
  Profile fitted_;
  Name prepared_map_;

  Input input_;
  const Visibility* rendered_ = nullptr;
  std::list<KeptDrawing> drawings_{kKeptDrawings};  // the latest first
  Stopwatch stopwatch_;
};

Pipeline::Pipeline(const wad::Resources& resources, art::Library& art,
                   std::optional<size_t> max_vectors)
    : stages_(std::make_unique<Stages>(resources, art, max_vectors)) {}

Pipeline::~Pipeline() = default;

void Pipeline::check(const Input& input) {
  stages_->check(input);
}

Input Pipeline::load(Input input) {
  return stages_->load(std::move(input));
}

const Input& Pipeline::input() const {
  return stages_->input();
}

const Visibility* Pipeline::visibility(Viewport viewport) {
  return stages_->visibility(viewport);
}

const VectorList& Pipeline::list(const Profile& profile) {
  return stages_->list(profile);
}

const StageTimes& Pipeline::times() const {
  return stages_->times();
}

}  // namespace vecdoom::pipeline
