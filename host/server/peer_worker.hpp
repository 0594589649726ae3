#pragma once

#include <map>
#include <thread>

#include "delivery/subscription.hpp"
#include "protocol/session.hpp"

namespace vecdoom::server {

using PeerId = uint64_t;
using SharedMessage = std::shared_ptr<const std::string>;

/// Lowers the calling thread's priority, as `nice` does.
void make_this_thread_nicer(int steps);

/// Draws, fits and encodes frames for peers, on a thread and a pipeline of its own, so that no peer
/// delays an output of this process. It works only for peers that are waiting. When it cannot keep
/// up, each gets an equal share of its time, so one with a costly profile gets fewer frames.
class PeerWorker {
 public:
  /// These run on the worker's thread.
  struct Events {
    std::function<void(PeerId, const SharedMessage&)> answered;
    /// The peer asked for too much, or produced a frame that cannot be drawn.
    std::function<void(PeerId, const std::string& reason)> refused;
  };

  struct Settings {
    /// A frame that cannot be drawn even with this profile is its producer's fault.
    Profile standard;
    int niceness = 0;
    /// See FrameHub::next().
    delivery::Duration head_start{};
    /// A peer is refused if fitting and encoding one frame for it take more CPU time than this.
    delivery::Duration longest_fit = delivery::Duration::max();
  };

  /// Its pipeline has the WADs and options of `prototype`.
  PeerWorker(std::shared_ptr<delivery::FrameHub> hub, const pipeline::Pipeline& prototype,
             Settings settings, Events events);

  // Any thread may call these.

  /// Asks for the newest frame that the peer has not had, in place of any earlier request of its.
  /// The request must have a profile.
  void ask(PeerId id, const protocol::Request& request);
  void forget(PeerId id);

 private:
  struct Subscriber {
    std::shared_ptr<delivery::Subscription> subscription;  // only the worker's thread uses it
    protocol::Request request;
    bool is_waiting = false;
    uint64_t last_frame = 0;
    delivery::Duration time_spent{};
  };

  void work(const std::stop_token& stop);
  std::optional<delivery::Frame> next_wanted_frame(const std::stop_token& stop);
  void serve_one(const delivery::Frame& frame);
  /// False if there is nothing to send for this frame, so that the peer goes on waiting.
  bool answer(PeerId id, const Subscriber& subscriber, const delivery::Frame& frame);
  SharedMessage message_for(const Subscriber& subscriber, const delivery::Frame& frame);
  std::string encoded_list(const Subscriber& subscriber, const delivery::Frame& frame);
  bool can_draw_standard_form();

  const std::shared_ptr<delivery::FrameHub> hub_;
  const std::shared_ptr<pipeline::Pipeline> pipeline_;
  const Settings settings_;
  const Events events_;
  uint64_t undrawable_frame_ = 0;

  std::mutex mutex_;  // guards this group
  std::condition_variable asked_;
  std::map<PeerId, Subscriber> subscribers_;
  delivery::Duration fair_share_{};  // of a peer that has been waiting all along
  uint64_t awaited_after_ = 0;       // the worker waits in the hub for a frame above this
  std::stop_source stop_awaiting_;   // for when a peer asks that wants an earlier one

  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::server
