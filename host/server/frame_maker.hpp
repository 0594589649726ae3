#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <variant>
#include <vector>

#include "pipeline/pipeline.hpp"
#include "protocol/session.hpp"
#include "server/pacer.hpp"

namespace vecdoom::server {

using PeerId = uint64_t;
using SharedMessage = std::shared_ptr<const std::string>;

/// One frame, in each form that some subscriber wants.
struct EncodedFrame {
  uint64_t number = 0;  // counts from 1; the same frame comes again when it is wanted in a new form
  std::vector<std::pair<protocol::Request, SharedMessage>> messages;
};

/// Runs the pipeline on a thread of its own, always on the newest input, so that the network never
/// waits for a frame. Any thread may call it.
class FrameMaker {
 public:
  /// Both are called on the maker's thread.
  struct Outlets {
    std::function<void(EncodedFrame)> publish;
    std::function<void(PeerId producer, std::string reason)> reject;
  };

  FrameMaker(pipeline::Pipeline& pipeline, bool interpolation, Outlets outlets);

  using Input = std::variant<Scene, Visibility, VectorList>;
  void submit(PeerId producer, Input input);

  /// The distinct requests of all subscribers.
  void set_audience(std::vector<protocol::Request> requests);

  StageTimes times() const;

 private:
  struct Job {
    std::optional<Input> input;  // none when only the audience has changed
    PeerId producer = 0;
    std::vector<protocol::Request> audience;
  };

  void work(const std::stop_token& stop);
  std::optional<Job> wait_for_job(const std::stop_token& stop);
  void take_up(Input input);
  EncodedFrame encode_for(const std::vector<protocol::Request>& audience);
  std::optional<std::string> message_for(const protocol::Request& request);

  pipeline::Pipeline& pipeline_;
  const bool interpolation_;
  const Outlets outlets_;

  mutable std::mutex mutex_;  // guards this group
  std::condition_variable_any changed_;
  Pacer pacer_;
  std::optional<Input> ready_made_;  // a Visibility or VectorList, which needs no pacing
  PeerId producer_ = 0;
  std::vector<protocol::Request> audience_;
  bool audience_changed_ = false;
  StageTimes times_{};

  // The maker's thread alone uses this group.
  std::optional<Input> current_;
  const Visibility* visibility_ = nullptr;
  uint64_t number_ = 0;

  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::server
