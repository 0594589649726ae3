#include "delivery/subscription.hpp"

namespace vecdoom::delivery {

const VectorList* Subscription::next(const Profile& profile, const std::stop_token& stop,
                                     const pipeline::Annotator& annotate) {
  if (fitter_ && !pipeline::is_same_form(profile, profile_)) wants_repeat_ = true;
  const std::optional<Frame> frame = hub_->next(position(), kLongestWait, stop);
  return frame ? &list_of(*frame, profile, annotate) : nullptr;
}

const VectorList& Subscription::list_of(const Frame& frame, const Profile& profile,
                                        const pipeline::Annotator& annotate) {
  load(frame);
  if (!fitter_ || !pipeline::is_same_form(profile, profile_)) {
    fitter_.emplace(pipeline_->make_fitter(profile));
    profile_ = profile;
  }
  // Fitting is also the one check of a list from outside: what leaves here suits the profile.
  const VectorList& list = pipeline_->list(*fitter_, annotate);
  hub_->mark_drawn(frame);
  return list;
}

const Visibility* Subscription::visibility_of(const Frame& frame, Viewport viewport) {
  load(frame);
  return pipeline_->visibility(viewport);
}

void Subscription::load(const Frame& frame) {
  if (last_ > 0 && frame.number > last_) skipped_ += frame.number - last_ - 1;
  last_ = frame.number;
  wants_repeat_ = false;
  pipeline_->load(frame.input);
}

}  // namespace vecdoom::delivery
