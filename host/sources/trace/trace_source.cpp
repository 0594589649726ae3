#include "sources/trace/trace_source.hpp"

#include "base/thread_name.hpp"
#include "base/tic.hpp"

namespace vecdoom {

TraceSource::TraceSource(std::filesystem::path file, Looping looping, pipeline::Pipeline& pipeline,
                         const WarningSink& warn, delivery::Clock& clock)
    : file_(std::move(file)),
      looping_(looping),
      pipeline_(pipeline),
      hub_(std::make_shared<delivery::FrameHub>(delivery::Pacing{}, clock)),
      reader_(std::in_place, file_, warn) {
  advance();
}

delivery::Subscription TraceSource::subscribe(const Output& /*output*/) {
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& stop) {
      name_this_thread("trace");
      hub_->run_source([&] { run(stop); });
    });
  }
  return {hub_, pipeline_.for_another_thread()};
}

void TraceSource::run(const std::stop_token& stop) {
  delivery::TimePoint due = hub_->clock().now();
  for (; frame_ && !stop.stop_requested(); advance()) {
    hub_->publish(frame_);
    due += kTic;
    hub_->wait_until(due, stop);
    // A frame can be slow to draw, when its art must be traced first. A file can wait for that.
    hub_->wait_while_drawing(stop);
    if (const auto now = hub_->clock().now(); now - due > kTic) due = now;
  }
}

void TraceSource::advance() {
  std::optional<pipeline::Input> next = reader_->next();
  if (!next && frames_read_ == 1 && looping_ != Looping::never) return;
  if (!next && looping_ == Looping::always) {
    reader_.emplace(file_, [](const std::string&) {});  // its warnings were given the first time
    next = reader_->next();
  }
  frame_ = nullptr;
  if (!next) return;
  reader_->with_location([&] { pipeline_.check(*next); });
  frame_ = std::make_shared<const pipeline::Input>(std::move(*next));
  ++frames_read_;
}

}  // namespace vecdoom
