#include "server/frame_maker.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "base/error.hpp"
#include "base/thread_name.hpp"
#include "pipeline/budgets.hpp"
#include "protocol/limits.hpp"

namespace vecdoom::server {

FrameMaker::FrameMaker(pipeline::Pipeline& pipeline, Profile standard, bool interpolation,
                       Pacer::Aim aim)
    : pipeline_(pipeline),
      standard_(std::move(standard)),
      interpolation_(interpolation),
      pacer_(std::move(aim)),
      thread_([this](const std::stop_token& stop) {
        name_this_thread("frames");
        work(stop);
      }) {}

ClientId FrameMaker::join(Client client) {
  const std::lock_guard lock(mutex_);
  members_[++last_id_].client = std::move(client);
  return last_id_;
}

void FrameMaker::leave(ClientId id) {
  const std::lock_guard lock(mutex_);
  members_.erase(id);
}

void FrameMaker::submit(ClientId producer, pipeline::Input input) {
  // More than the newest are kept, so that one which is refused does not take a good one with it.
  constexpr size_t kMostWaiting = 4;
  const std::lock_guard lock(mutex_);
  if (inbox_.size() == kMostWaiting) inbox_.pop_front();
  inbox_.push_back({producer, std::move(input), Pacer::Clock::now()});
  if (std::exchange(is_in_motion_, false)) return;
  must_wake_ = true;
  changed_.notify_one();
}

void FrameMaker::ask(ClientId subscriber, protocol::Request request) {
  if (!request.profile) request.profile = standard_;
  const std::lock_guard lock(mutex_);
  Member& member = members_.at(subscriber);
  if (request != member.request) {
    pipeline::budget_for(*request.profile);
    // A window that was resized needs the frame again, even if the game stands still.
    if (request.version >= protocol::kSecondVersion) member.last_frame = 0;
    member.request = std::move(request);
  }
  member.waiting = true;
  member.passes_over = false;
  // Most who ask have the newest frame, and for them the thread need not wake.
  if (member.last_frame == last_number_) return;
  must_wake_ = true;
  changed_.notify_one();
}

StageTimes FrameMaker::times() const {
  const std::lock_guard lock(mutex_);
  return times_;
}

void FrameMaker::work(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    is_in_motion_ = pacer_.is_in_motion();
    must_wake_ |= !inbox_.empty();
    changed_.wait_until(lock, stop,
                        pacer_.due().value_or(Pacer::Clock::now() + std::chrono::hours(1)),
                        [&] { return must_wake_; });
    must_wake_ = false;
    std::deque<Submission> arrived = std::exchange(inbox_, {});
    lock.unlock();

    for (Submission& submission : arrived) accept(std::move(submission));
    const auto now = Pacer::Clock::now();
    if (const auto due = pacer_.due(); due && *due <= now)
      load_unless_repeated(pacer_.take(now), now);
    for (const protocol::Request& request : open_requests()) {
      try {
        answer(request);
      } catch (const std::exception& error) {
        blame(request, error.what());
      }
    }
  }
}

void FrameMaker::accept(Submission submission) {
  try {
    pipeline_.check(submission.input);
  } catch (const std::exception& error) {
    return refuse(submission.producer, error.what());
  }
  const bool same_producer = std::exchange(producer_, submission.producer) == submission.producer;
  if (auto* scene = std::get_if<Scene>(&submission.input)) {
    return pacer_.add(std::move(*scene), submission.arrival, interpolation_ && same_producer);
  }
  pacer_.clear();
  load(std::move(submission.input));
}

void FrameMaker::load_unless_repeated(Scene scene, Pacer::Clock::time_point now) {
  const auto* const last = frame_.number != 0 ? std::get_if<Scene>(&pipeline_.input()) : nullptr;
  if (skips_repeats_ && last != nullptr && now - loaded_ < kLongestStill) {
    const int32_t tic = std::exchange(scene.tic, last->tic);
    if (*last == scene) return;
    scene.tic = tic;
  }
  loaded_ = now;
  load(std::move(scene));
}

void FrameMaker::load(pipeline::Input input) {
  input_before_ = pipeline_.load(std::move(input));
  const std::lock_guard lock(mutex_);
  frame_before_ = std::exchange(frame_, {++last_number_, producer_});
  for (auto& [id, member] : members_) {
    member.passes_over = member.client.passes_over && member.client.passes_over();
  }
}

bool FrameMaker::is_owed(const Member& member) const {
  return member.waiting && !member.passes_over && member.last_frame < frame_.number;
}

/// Each once, and those of one viewport together.
std::vector<protocol::Request> FrameMaker::open_requests() const {
  std::vector<protocol::Request> requests;
  const std::lock_guard lock(mutex_);
  for (const auto& entry : members_) {
    const Member& member = entry.second;
    if (!is_owed(member) || std::ranges::count(requests, member.request) > 0) continue;
    const auto alike = std::ranges::find_if(requests, [&](const protocol::Request& other) {
      return other.profile->viewport == member.request.profile->viewport;
    });
    requests.insert(alike, member.request);
  }
  return requests;
}

void FrameMaker::answer(const protocol::Request& request) {
  const bool wants_list = request.stream == protocol::Stream::vectors;
  const VectorList* list = wants_list ? &pipeline_.list(*request.profile) : nullptr;
  const Visibility* seen = wants_list ? nullptr : pipeline_.visibility(request.profile->viewport);
  if (list == nullptr && seen == nullptr) return;

  const auto is_answered = [&](const Member& member) {
    return is_owed(member) && member.request == request;
  };
  std::unique_lock lock(mutex_);
  times_ = pipeline_.times();
  SharedMessage message;
  if (std::ranges::any_of(members_, [&](const auto& entry) {
        return is_answered(entry.second) && entry.second.client.take_message;
      })) {
    lock.unlock();
    message = std::make_shared<std::string>(wants_list ? protocol::encode(*list, request.version)
                                                       : protocol::encode(*seen));
    if (message->size() > protocol::kMaxMessageBytes) {
      fail("the frame takes {} bytes in this form; a message's limit is {}", message->size(),
           protocol::kMaxMessageBytes);
    }
    lock.lock();
  }
  for (auto& [id, member] : members_) {
    const Client& client = member.client;
    if (!is_answered(member) || (client.take_message && !message)) continue;
    member.last_frame = frame_.number;
    if (client.take_message) client.take_message(message);
    member.waiting = !client.take_message && client.take_list(*list);
  }
}

/// A frame that cannot be made even in the standard form is its producer's fault. Otherwise those
/// who asked for this form asked too much.
void FrameMaker::blame(const protocol::Request& request, const std::string& reason) {
  try {
    pipeline_.list(standard_);
  } catch (const std::exception&) {
    refuse(frame_.producer, reason);
    pacer_.clear();
    frame_ = std::exchange(frame_before_, {});
    pipeline_.load(std::exchange(input_before_, {}));
    const std::lock_guard lock(mutex_);
    must_wake_ = true;
    return;
  }
  const std::lock_guard lock(mutex_);
  for (auto& [id, member] : members_) {
    if (!is_owed(member) || member.request != request) continue;
    member.waiting = false;
    member.client.refuse(reason);
  }
}

void FrameMaker::refuse(ClientId id, const std::string& reason) {
  const std::lock_guard lock(mutex_);
  const auto found = members_.find(id);
  if (found == members_.end()) return spdlog::warn("peer {}'s last frame: {}", id, reason);
  found->second.client.refuse(reason);
}

}  // namespace vecdoom::server
