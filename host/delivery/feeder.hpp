#pragma once

#include <future>

#include "delivery/subscription.hpp"
#include "outputs/output.hpp"

namespace vecdoom::delivery {

/// Lines of the program's own in front of one output's picture. The output's thread calls it.
class Annotations {
 public:
  virtual ~Annotations() = default;

  /// Whether there is nothing to add just now, which spares a copy of the Drawing.
  virtual bool is_empty() const = 0;
  virtual void add_to(Drawing& drawing) = 0;

  /// Hears of each list that the output has been given.
  virtual void note_shown(const VectorList& list, const Subscription& subscription) = 0;
};

/// Feeds a live output from a thread of its own: whenever the output is ready, it takes the newest
/// frame, draws it and presents it. However that ends, the output is then finished.
class Feeder {
 public:
  struct Totals {
    size_t shown = 0;
    size_t skipped = 0;
  };

  /// Stops after `frame_limit` lists. Nothing else may present to `output` while the feeder lives.
  Feeder(Subscription subscription, Output& output, size_t frame_limit = SIZE_MAX,
         Annotations* annotations = nullptr);
  ~Feeder() { stop_.request_stop(); }
  Feeder(const Feeder&) = delete;
  Feeder& operator=(const Feeder&) = delete;

  /// Whether it has ended by itself within `timeout`: at the limit, at the source's end, or on an
  /// error.
  bool wait(Duration timeout) const;

  /// Stops after the list that is under way. Throws what the source or the output has thrown.
  Totals finish();

 private:
  Totals feed();

  Subscription subscription_;
  Output& output_;
  const size_t frame_limit_;
  Annotations* const annotations_;
  std::stop_source stop_;
  std::future<Totals> feeding_;  // last, so that it ends before the rest goes
};

}  // namespace vecdoom::delivery
