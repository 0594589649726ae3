#include "display/captions.hpp"

#include "display/annotation.hpp"

namespace vecdoom::display {

void Captions::add_to(Drawing& drawing) {
  if (shows_statistics_) panel_.add_to(drawing);
  if (const std::string caption = clips_.caption(); !caption.empty()) add_caption(drawing, caption);
}

void Captions::note_shown(const VectorList& list, const delivery::Subscription& subscription) {
  ++shown_;
  if (!shows_statistics_) return;
  const delivery::Status plain;
  panel_.update(list, {shown_, subscription.skipped(), subscription.times()},
                status_ != nullptr ? *status_ : plain, subscription.clock().now());
}

}  // namespace vecdoom::display
