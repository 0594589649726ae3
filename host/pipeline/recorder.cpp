#include "pipeline/recorder.hpp"

#include "base/tic.hpp"
#include "frame/interpolate.hpp"

namespace vecdoom::pipeline {

void Recorder::add(Input input) {
  pipeline_.check(input);
  if (current_) record_tic(input);
  current_ = std::make_shared<const Input>(std::move(input));
}

void Recorder::finish() {
  if (current_) record_tic(*current_);
  recording_.finish();
}

void Recorder::record_tic(const Input& next) {
  const auto* from = std::get_if<Scene>(current_.get());
  const auto* to = std::get_if<Scene>(&next);
  const bool follows_on = from != nullptr && to != nullptr && int64_t{to->tic} - from->tic <= 1;
  const int rate = recording_.frame_rate();
  for (; lists_recorded_ * kTicsPerSecond < (tics_recorded_ + 1) * rate; ++lists_recorded_) {
    const double fraction =
        static_cast<double>(lists_recorded_ * kTicsPerSecond - tics_recorded_ * rate) / rate;
    if (follows_on && fraction > 0) {
      pipeline_.load(interpolate(*from, *to, fraction));
    } else {
      pipeline_.load(current_);
    }
    recording_.present(pipeline_.list(fitter_));
  }
  ++tics_recorded_;
}

}  // namespace vecdoom::pipeline
