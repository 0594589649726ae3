#pragma once

#include <atomic>

#include "delivery/controls.hpp"
#include "delivery/feeder.hpp"
#include "display/clip_key.hpp"
#include "display/statistics.hpp"

namespace vecdoom::display {

/// What the live output shows beside the game, and no recording does: the statistics, and the
/// state of the clip.
class Captions final : public delivery::Annotations {
 public:
  /// `status` may be null.
  Captions(const ClipKey& clips, const delivery::Status* status) : clips_(clips), status_(status) {}

  /// The main thread may call it while the output's thread calls the rest.
  void toggle_statistics() { shows_statistics_ = !shows_statistics_; }

  bool is_empty() const override { return !shows_statistics_ && clips_.caption().empty(); }
  void add_to(Drawing& drawing) override;
  void note_shown(const VectorList& list, const delivery::Subscription& subscription) override;

 private:
  const ClipKey& clips_;
  const delivery::Status* const status_;
  std::atomic<bool> shows_statistics_ = false;
  StatisticsPanel panel_;
  size_t shown_ = 0;
};

}  // namespace vecdoom::display
