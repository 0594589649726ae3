#include "pipeline/recorder.hpp"

#include "base/tic.hpp"
#include "frame/interpolate.hpp"

namespace vecdoom::pipeline {

void Recorder::add(Input input) {
  pipeline_.check(input);
  if (current_) record_tic(input);
  current_ = std::move(input);
}

void Recorder::finish() {
  if (current_) record_tic(*current_);
  recording_.finish();
}

void Recorder::record_tic(const Input& next) {
  const auto* from = std::get_if<Scene>(&*current_);
  const auto* to = std::get_if<Scene>(&next);
  const int rate = recording_.frame_rate();
  for (; lists_ * kTicsPerSecond < (tics_ + 1) * rate; ++lists_) {
    const double fraction = static_cast<double>(lists_ * kTicsPerSecond - tics_ * rate) / rate;
    const bool glides =
        from != nullptr && to != nullptr && fraction > 0 && int64_t{to->tic} - from->tic <= 1;
    recording_.present(pipeline_.frame(glides ? interpolate(*from, *to, fraction) : *current_,
                                       recording_.profile()));
  }
  ++tics_;
}

}  // namespace vecdoom::pipeline
