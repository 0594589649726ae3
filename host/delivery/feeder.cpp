#include "delivery/feeder.hpp"

#include "base/thread_name.hpp"

namespace vecdoom::delivery {

Feeder::Feeder(Subscription subscription, Output& output, size_t frame_limit,
               Annotations* annotations)
    : subscription_(std::move(subscription)),
      output_(output),
      frame_limit_(frame_limit),
      annotations_(annotations),
      feeding_(std::async(std::launch::async, [this] {
        name_this_thread("output");
        Totals totals;
        try {
          totals = feed();
        } catch (const std::exception&) {
          try {
            output_.finish();  // so that a beam is parked
          } catch (const std::exception&) {
            // The first error is the one that names the cause.
          }
          throw;
        }
        output_.finish();
        return totals;
      })) {}

bool Feeder::wait(Duration timeout) const {
  return feeding_.wait_for(timeout) == std::future_status::ready;
}

Feeder::Totals Feeder::finish() {
  stop_.request_stop();
  return feeding_.get();
}

Feeder::Totals Feeder::feed() {
  size_t shown = 0;
  while (shown < frame_limit_ && !stop_.stop_requested() && !subscription_.has_ended()) {
    pipeline::Annotator annotate;
    if (annotations_ != nullptr && !annotations_->is_empty()) {
      annotate = [this](Drawing& drawing) { annotations_->add_to(drawing); };
    }
    const VectorList* list = subscription_.next(output_.profile(), stop_.get_token(), annotate);
    if (list == nullptr) continue;
    output_.present(*list);
    ++shown;
    if (annotations_ != nullptr) annotations_->note_shown(*list, subscription_);
    if (!subscription_.has_next()) output_.idle();
  }
  return {shown, subscription_.skipped()};
}

}  // namespace vecdoom::delivery
