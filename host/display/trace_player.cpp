#include "display/trace_player.hpp"

#include "base/tic.hpp"

namespace vecdoom::display {

TracePlayer::TracePlayer(std::filesystem::path file, Looping looping, pipeline::Pipeline& pipeline,
                         const WarningSink& warn)
    : file_(std::move(file)),
      looping_(looping),
      pipeline_(pipeline),
      reader_(std::in_place, file_, warn) {
  advance();
}

Feed TracePlayer::subscribe() {
  const auto subscription = std::make_shared<Subscription>();
  return {
      .next_list = [=, this](const Profile& profile) { return next_list(*subscription, profile); },
      .stop =
          [=, this] {
            const std::lock_guard lock(mutex_);
            subscription->stopped = true;
            changed_.notify_all();
          }};
}

std::optional<VectorList> TracePlayer::next_list(Subscription& subscription,
                                                 const Profile& profile) {
  std::unique_lock lock(mutex_);
  const auto has_news = [&] {
    return subscription.stopped || ended_ || subscription.frames_seen < frames_played_;
  };
  // The first frame's time begins when it is first wanted.
  if (subscription.frames_seen == 0 && frames_played_ == 1) due_ = Clock::now() + kTic;
  if (!changed_.wait_until(lock, Clock::time_point(due_), has_news)) advance();
  if (subscription.stopped || subscription.frames_seen == frames_played_) return std::nullopt;
  subscription.frames_seen = frames_played_;
  return reader_->in_place([&] { return pipeline_.list(profile); });
}

void TracePlayer::advance() {
  std::optional<pipeline::Input> frame = reader_->next();
  const bool repeats_itself = frames_read_ == 1 && looping_ != Looping::never;
  if (!frame && !repeats_itself && looping_ == Looping::always) {
    reader_.emplace(file_, [](const std::string&) {});  // whose warnings have been heard
    frame = reader_->next();
  }
  if (frame) {
    reader_->in_place([&] { pipeline_.check(*frame); });
    pipeline_.load(std::move(*frame));
    ++frames_read_;
  }
  ended_ = !frame && !repeats_itself;
  frames_played_ += !ended_;
  due_ = std::max(due_ + kTic, Clock::now());
  changed_.notify_all();
}

}  // namespace vecdoom::display
