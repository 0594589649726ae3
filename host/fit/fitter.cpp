#include "fit/fitter.hpp"

#include "base/tic.hpp"

namespace vecdoom::fit {

Fitter::Fitter(Profile profile, std::unique_ptr<Budget> budget)
    : profile_(std::move(profile)),
      budget_(std::move(budget)),
      selector_(profile_),
      paths_(profile_.look) {}

const VectorList& Fitter::fit(const Drawing& drawing) {
  forget_after_cut(drawing.tic);
  if (drawing.viewport == profile_.viewport) {
    fit_frame(drawing);
  } else {
    fit_frame(rescaled(drawing, profile_.viewport));
  }
  return list_;
}

const VectorList& Fitter::fit(const VectorList& list) {
  list_ = list;
  const bool suits = Viewport{list.size, list.pixels} == profile_.viewport &&
                     list.subpixel_bits == profile_.subpixel_bits &&
                     list.colors == profile_.colors && profile_.brightness == 1;
  if (suits && fits()) return list_;
  Drawing drawing = to_drawing(list);
  if (drawing.viewport != profile_.viewport)
    drawing = rescaled(std::move(drawing), profile_.viewport);
  selector_.prepare(drawing);
  if (!fits_at(drawing, 0)) fit_to_budget(drawing, 0);
  for (size_t kind = 0; kind < list.left_out.size(); ++kind) {
    list_.left_out[kind] += list.left_out[kind];
  }
  return list_;
}

/// A frame that is earlier than the last, or much later, has nothing to be steady with.
void Fitter::forget_after_cut(int32_t tic) {
  const int64_t elapsed = int64_t{tic} - last_tic_;
  last_tic_ = tic;
  if (elapsed >= 0 && elapsed <= kTicsPerSecond) return;
  last_cutoff_ = 0;
  parts_ = {};
  paths_.forget();
}

void Fitter::fit_frame(const Drawing& drawing) {
  const bool has_paths = profile_.look != Look::shaded;
  if (has_paths) paths_.redraw(drawing, reranked_);
  const Drawing& whole = has_paths ? reranked_ : drawing;
  selector_.prepare(whole);
  // Most frames fit as they are, and need no copy.
  if (fits_at(whole, 0)) {
    last_cutoff_ = 0;
    parts_.remember(whole, 0);
  } else {
    if (!has_paths) reranked_ = drawing;
    parts_.rerank(reranked_);
    last_cutoff_ = fit_to_budget(reranked_, last_cutoff_);
    parts_.remember(reranked_, last_cutoff_);
  }
  if (has_paths) paths_.remember(reranked_, last_cutoff_);
}

/// Returns the cutoff. The whole drawing is known not to fit.
float Fitter::fit_to_budget(const Drawing& drawing, float last_cutoff) {
  ranks_.clear();
  for (const DrawnLine& line : drawing.lines) ranks_.push_back(line.style.rank);
  // Bisecting to nearly the exact count keeps the level of detail from jumping between frames.
  size_t fitting = 0;
  for (size_t too_many = ranks_.size(); too_many - fitting > 1 + fitting / 512;) {
    const size_t middle = (fitting + too_many) / 2;
    (fits_at(drawing, cutoff_for(middle)) ? fitting : too_many) = middle;
  }
  const float cutoff = cutoff_for(fitting);

  // Edges and outlines cannot fade, so those at the cutoff would blink as it wavered. It stays
  // where it was until lowering it gains enough lines.
  if (last_cutoff > cutoff && last_cutoff > rank::kBestDecoration && last_cutoff < rank::kOverlay) {
    const size_t kept =
        std::ranges::count_if(ranks_, [&](float rank) { return rank > last_cutoff; });
    if (kept >= fitting - fitting / 12 && fits_at(drawing, last_cutoff)) return last_cutoff;
  }
  selector_.select(drawing, cutoff, list_);
  if (budget_) budget_->arrange(list_);
  return cutoff;
}

bool Fitter::fits_at(const Drawing& drawing, float cutoff) {
  selector_.select(drawing, cutoff, list_);
  if (budget_) budget_->arrange(list_);
  return fits();
}

bool Fitter::fits() {
  return list_.vectors.size() <= profile_.max_vectors.value_or(SIZE_MAX) &&
         (!budget_ || budget_->fits(list_));
}

/// The rank of the best line that is not among the first `count`.
float Fitter::cutoff_for(size_t count) {
  if (count >= ranks_.size()) return 0;
  const auto first_out = ranks_.begin() + static_cast<ptrdiff_t>(count);
  std::nth_element(ranks_.begin(), first_out, ranks_.end(), std::greater());
  return *first_out;
}

}  // namespace vecdoom::fit
