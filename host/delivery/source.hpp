#pragma once

#include "delivery/subscription.hpp"
#include "outputs/output.hpp"

namespace vecdoom::delivery {

/// A game, a trace, a drawing or a server: something that publishes frames on a thread of its own.
/// It starts with its first subscription, and must outlive them all.
class Source {
 public:
  virtual ~Source() = default;

  /// Frames for one more output, which must outlive the subscription.
  virtual Subscription subscribe(const Output& output) = 0;

  /// No more frames are needed. A game stands still from now on.
  virtual void stop() = 0;

  /// True for a demo or a trace. A run that stops before such a source has ended was cut short.
  virtual bool ends_by_itself() const = 0;
};

}  // namespace vecdoom::delivery
