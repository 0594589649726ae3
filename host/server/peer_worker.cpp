#include "server/peer_worker.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include "base/cpu_time.hpp"
#include "base/error.hpp"
#include "base/thread_name.hpp"
#include "protocol/limits.hpp"

namespace vecdoom::server {

void make_this_thread_nicer(int steps) {
  // On Linux each thread has a priority of its own.
  setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + steps);
}

PeerWorker::PeerWorker(std::shared_ptr<delivery::FrameHub> hub, const pipeline::Pipeline& prototype,
                       Settings settings, Events events)
    : hub_(std::move(hub)),
      pipeline_(prototype.for_another_thread()),
      settings_(std::move(settings)),
      events_(std::move(events)),
      thread_([this](const std::stop_token& stop) {
        name_this_thread("peers");
        make_this_thread_nicer(settings_.niceness);
        work(stop);
      }) {}

void PeerWorker::ask(PeerId id, const protocol::Request& request) {
  const std::lock_guard lock(mutex_);
  Subscriber& subscriber = subscribers_[id];
  if (!subscriber.subscription) {
    subscriber.subscription = std::make_shared<delivery::Subscription>(hub_, pipeline_);
  }
  // A window that was resized needs the frame again, even if the game stands still.
  if (request != subscriber.request && request.version >= protocol::kSecondVersion) {
    subscriber.last_frame = 0;
  }
  subscriber.request = request;
  subscriber.is_waiting = true;
  // A peer gains no time over the others by being idle, or by connecting anew.
  subscriber.time_spent = std::max(subscriber.time_spent, fair_share_);

  if (subscriber.last_frame < awaited_after_) stop_awaiting_.request_stop();
  asked_.notify_one();
}

void PeerWorker::forget(PeerId id) {
  const std::lock_guard lock(mutex_);
  subscribers_.erase(id);
}

void PeerWorker::work(const std::stop_token& stop) {
  const auto waking = delivery::wake_on_stop(stop, mutex_, asked_);
  while (!stop.stop_requested()) {
    if (const std::optional<delivery::Frame> frame = next_wanted_frame(stop)) serve_one(*frame);
  }
}

std::optional<delivery::Frame> PeerWorker::next_wanted_frame(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  uint64_t after = UINT64_MAX;
  for (const auto& [id, subscriber] : subscribers_) {
    if (subscriber.is_waiting) after = std::min(after, subscriber.last_frame);
  }
  if (after == UINT64_MAX || hub_->has_ended(after) || hub_->has_failed()) {
    if (!stop.stop_requested()) asked_.wait(lock);
    return std::nullopt;
  }

  awaited_after_ = after;
  std::stop_source stop_awaiting = stop_awaiting_ = {};
  lock.unlock();
  const std::stop_callback stopping(stop, [&] { stop_awaiting.request_stop(); });
  try {
    return hub_->next(after, std::chrono::hours(1), stop_awaiting.get_token(),
                      settings_.head_start);
  } catch (const std::exception&) {
    return std::nullopt;  // The source has failed, which its owner reports.
  }
}

void PeerWorker::serve_one(const delivery::Frame& frame) {
  std::unique_lock lock(mutex_);
  awaited_after_ = 0;
  auto chosen = subscribers_.end();
  int rivals = 0;
  for (auto next = subscribers_.begin(); next != subscribers_.end(); ++next) {
    const Subscriber& subscriber = next->second;
    if (!subscriber.is_waiting || subscriber.last_frame >= frame.number) continue;
    ++rivals;
    if (chosen == subscribers_.end() || subscriber.time_spent < chosen->second.time_spent) {
      chosen = next;
    }
  }
  if (chosen == subscribers_.end()) return;
  chosen->second.is_waiting = false;
  chosen->second.last_frame = frame.number;
  const auto [id, copy] = *chosen;
  lock.unlock();

  const std::chrono::nanoseconds start = cpu_time_of_this_thread();
  const bool is_answered = answer(id, copy, frame);
  const std::chrono::nanoseconds took = cpu_time_of_this_thread() - start;

  lock.lock();
  fair_share_ += took / rivals;
  const auto found = subscribers_.find(id);
  if (found == subscribers_.end()) return;
  found->second.time_spent += took;
  found->second.is_waiting |= !is_answered;
}

bool PeerWorker::answer(PeerId id, const Subscriber& subscriber, const delivery::Frame& frame) {
  if (frame.number == undrawable_frame_) return false;
  try {
    const SharedMessage message = message_for(subscriber, frame);
    if (message) events_.answered(id, message);
    return message != nullptr;
  } catch (const std::exception& error) {
    const bool peer_asked_too_much = can_draw_standard_form();
    if (!peer_asked_too_much) undrawable_frame_ = frame.number;
    events_.refused(peer_asked_too_much ? id : frame.producer, error.what());
    return peer_asked_too_much;
  }
}

/// Null for a request for visibility, when the frame came as a list.
SharedMessage PeerWorker::message_for(const Subscriber& subscriber, const delivery::Frame& frame) {
  const Viewport viewport = subscriber.request.profile->viewport;
  std::string message;
  if (subscriber.request.stream == protocol::Stream::vectors) {
    message = encoded_list(subscriber, frame);
  } else if (const Visibility* seen = subscriber.subscription->visibility_of(frame, viewport)) {
    message = protocol::encode(*seen);
  } else {
    return nullptr;
  }
  if (message.size() > protocol::kMaxMessageBytes) {
    fail("the frame takes {} bytes in this form; a message's limit is {}", message.size(),
         protocol::kMaxMessageBytes);
  }
  return std::make_shared<const std::string>(std::move(message));
}

std::string PeerWorker::encoded_list(const Subscriber& subscriber, const delivery::Frame& frame) {
  // Drawing is not timed. Its cost is bounded, and may include tracing art, which is no peer's
  // fault.
  const Profile& profile = *subscriber.request.profile;
  pipeline_->load(frame.input);
  if (!std::holds_alternative<VectorList>(*frame.input)) pipeline_->drawing(profile);

  const std::chrono::nanoseconds start = cpu_time_of_this_thread();
  std::string message = protocol::encode(subscriber.subscription->list_of(frame, profile),
                                         subscriber.request.version);
  if (cpu_time_of_this_thread() - start > settings_.longest_fit) {
    fail("profile: fitting one frame to {} takes over {} ms",
         profile.budget.model.empty() ? "it" : "the budget " + profile.budget.model,
         settings_.longest_fit / std::chrono::milliseconds(1));
  }
  return message;
}

bool PeerWorker::can_draw_standard_form() try {
  pipeline_->list(settings_.standard);
  return true;
} catch (const std::exception&) {
  return false;
}

}  // namespace vecdoom::server
