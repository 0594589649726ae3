#pragma once

#include <thread>

#include "delivery/source.hpp"
#include "sources/trace/trace_reader.hpp"

namespace vecdoom {

enum class Looping : uint8_t {
  never,
  lone_frame,  // a file of one frame, such as a drawing, stays up; any other ends
  always,
};

/// Publishes the frames of a trace, or a drawing, at 35 a second.
class TraceSource final : public delivery::Source {
 public:
  /// Reads the first frame, so that a bad file is refused at once. Frames are checked by
  /// `pipeline`, which nothing else may use, and each subscription gets one like it.
  TraceSource(std::filesystem::path file, Looping looping, pipeline::Pipeline& pipeline,
              const WarningSink& warn, delivery::Clock& clock = delivery::Clock::real());

  delivery::Subscription subscribe(const Output& output) override;
  void stop() override { thread_ = {}; }
  bool ends_by_itself() const override {
    return looping_ == Looping::never || (looping_ == Looping::lone_frame && frames_read_ > 1);
  }

 private:
  void run(const std::stop_token& stop);
  /// Sets `frame_`, to null at the end.
  void advance();

  const std::filesystem::path file_;
  const Looping looping_;
  pipeline::Pipeline& pipeline_;
  const std::shared_ptr<delivery::FrameHub> hub_;
  std::optional<TraceReader> reader_;
  pipeline::SharedInput frame_;
  std::atomic<size_t> frames_read_ = 0;
  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom
