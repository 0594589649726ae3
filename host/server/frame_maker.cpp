#include "server/frame_maker.hpp"

#include "outputs/fpga/icebreaker/load.hpp"

namespace vecdoom::server {

FrameMaker::FrameMaker(pipeline::Pipeline& pipeline, bool interpolation, Outlets outlets)
    : pipeline_(pipeline),
      interpolation_(interpolation),
      outlets_(std::move(outlets)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void FrameMaker::submit(PeerId producer, Input input) {
  const std::lock_guard lock(mutex_);
  if (auto* scene = std::get_if<Scene>(&input)) {
    pacer_.add(std::move(*scene), Pacer::Clock::now(), interpolation_ && producer == producer_);
    ready_made_.reset();
  } else {
    pacer_.clear();
    ready_made_ = std::move(input);
  }
  producer_ = producer;
  changed_.notify_one();
}

void FrameMaker::set_audience(std::vector<protocol::Request> requests) {
  const std::lock_guard lock(mutex_);
  if (requests == audience_) return;
  audience_ = std::move(requests);
  audience_changed_ = true;
  changed_.notify_one();
}

StageTimes FrameMaker::times() const {
  const std::lock_guard lock(mutex_);
  return times_;
}

void FrameMaker::work(const std::stop_token& stop) {
  while (std::optional<Job> job = wait_for_job(stop)) {
    try {
      if (job->input) take_up(std::move(*job->input));
      if (current_) outlets_.publish(encode_for(job->audience));
    } catch (const std::exception& error) {
      current_.reset();
      outlets_.reject(job->producer, error.what());
    }
  }
}

std::optional<FrameMaker::Job> FrameMaker::wait_for_job(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  times_ = pipeline_.times();
  while (!stop.stop_requested()) {
    const auto now = Pacer::Clock::now();
    const auto due = pacer_.due();
    std::optional<Input> input = std::exchange(ready_made_, std::nullopt);
    if (due && *due <= now) input = pacer_.take(now);
    if (std::exchange(audience_changed_, false) || input) {
      return Job{std::move(input), producer_, audience_};
    }
    changed_.wait_until(lock, stop, due.value_or(now + std::chrono::hours(1)),
                        [&] { return ready_made_ || audience_changed_ || pacer_.due() != due; });
  }
  return std::nullopt;
}

void FrameMaker::take_up(Input input) {
  current_ = std::move(input);
  const auto* scene = std::get_if<Scene>(&*current_);
  visibility_ = scene != nullptr ? &pipeline_.render(*scene) : std::get_if<Visibility>(&*current_);
  ++number_;
}

EncodedFrame FrameMaker::encode_for(const std::vector<protocol::Request>& audience) {
  EncodedFrame encoded{number_};
  for (const protocol::Request& request : audience) {
    if (std::optional<std::string> message = message_for(request)) {
      encoded.messages.emplace_back(request, std::make_shared<std::string>(std::move(*message)));
    }
  }
  return encoded;
}

std::optional<std::string> FrameMaker::message_for(const protocol::Request& request) {
  if (request.stream == protocol::Stream::visibility) {
    return visibility_ != nullptr ? std::optional(protocol::encode(*visibility_)) : std::nullopt;
  }
  const fpga::DeviceLimits limits = request.limits.value_or(fpga::DeviceLimits{});
  if (visibility_ != nullptr) {
    pipeline_.fit_to(limits);
    return protocol::encode(pipeline_.vectorize(*visibility_));
  }
  VectorList list = std::get<VectorList>(*current_);
  if (list.size == limits.size) fpga::LoadPredictor(limits).fit(list);
  return protocol::encode(list);
}

}  // namespace vecdoom::server
