#pragma once

#include <condition_variable>
#include <mutex>

#include "display/display.hpp"
#include "pipeline/pipeline.hpp"
#include "sources/trace/trace_reader.hpp"

namespace vecdoom::display {

enum class Looping : uint8_t { never, lone_frame, always };

/// Plays a trace at 35 frames a second to any number of feeds. Whichever feed is first to want the
/// next frame reads it, so the fastest misses none.
class TracePlayer {
 public:
  /// Reads the first frame, so that a bad file is refused at once. Nothing else may use `pipeline`.
  TracePlayer(std::filesystem::path file, Looping looping, pipeline::Pipeline& pipeline,
              const WarningSink& warn);

  /// It must not outlive the player.
  Feed subscribe();

 private:
  using Clock = std::chrono::steady_clock;

  struct Subscription {
    size_t frames_seen = 0;
    bool stopped = false;
  };

  std::optional<VectorList> next_list(Subscription& subscription, const Profile& profile);
  void advance();

  const std::filesystem::path file_;
  const Looping looping_;

  std::mutex mutex_;  // guards all the rest, and the subscriptions
  std::condition_variable changed_;
  pipeline::Pipeline& pipeline_;
  std::optional<TraceReader> reader_;
  size_t frames_read_ = 0;
  size_t frames_played_ = 0;
  bool ended_ = false;
  Clock::time_point due_;
};

}  // namespace vecdoom::display
