#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "pipeline/pipeline.hpp"
#include "protocol/session.hpp"
#include "server/pacer.hpp"

namespace vecdoom::server {

using ClientId = uint64_t;
using SharedMessage = std::shared_ptr<const std::string>;

/// Runs the pipeline on a thread of its own, always on the newest input, and only for clients that
/// are waiting. Any thread may call it.
class FrameMaker {
 public:
  /// These run on the maker's thread, must be brief, and must not call the maker.
  struct Client {
    /// A client in this process takes lists as they are, and says whether it wants the next one
    /// too. Any other takes messages.
    std::function<bool(const VectorList&)> take_list;
    /// Optional. Whether to spare the work of a new frame, until the next or until it asks again.
    std::function<bool()> passes_over;
    std::function<void(SharedMessage)> take_message;
    std::function<void(const std::string& reason)> refuse;
  };

  /// A repeated scene is still drawn this often, for art that has arrived or been edited meanwhile.
  static constexpr std::chrono::milliseconds kLongestStill{300};

  /// `standard` is for requests without a profile. With `interpolation` it makes 60 frames a second
  /// from 35 scenes. Nothing else may use `pipeline` while the maker lives.
  FrameMaker(pipeline::Pipeline& pipeline, Profile standard, bool interpolation,
             Pacer::Aim aim = {});

  /// From now on a scene that shows what the last did, as in a pause or a menu, is seldom drawn.
  void skip_repeats() { skips_repeats_ = true; }

  ClientId join(Client client);

  /// The client is never called after this.
  void leave(ClientId id);

  void submit(ClientId producer, pipeline::Input input);

  /// Asks for the newest frame that the client has not had, in place of any earlier request.
  /// Throws an Error if the request's budget is not one that can be met.
  void ask(ClientId subscriber, protocol::Request request);

  /// Of the latest frame.
  StageTimes times() const;

 private:
  struct Member {
    Client client;
    protocol::Request request;
    bool waiting = false;
    bool passes_over = false;
    uint64_t last_frame = 0;
  };

  struct Submission {
    ClientId producer = 0;
    pipeline::Input input;
    Pacer::Clock::time_point arrival;
  };

  struct Frame {
    uint64_t number = 0;  // counts from 1; 0 for no frame
    ClientId producer = 0;
  };

  void work(const std::stop_token& stop);
  void accept(Submission submission);
  void load_unless_repeated(Scene scene, Pacer::Clock::time_point now);
  void load(pipeline::Input input);
  std::vector<protocol::Request> open_requests() const;
  bool is_owed(const Member& member) const;
  void answer(const protocol::Request& request);
  void blame(const protocol::Request& request, const std::string& reason);
  void refuse(ClientId id, const std::string& reason);

  pipeline::Pipeline& pipeline_;
  const Profile standard_;
  const bool interpolation_;
  std::atomic<bool> skips_repeats_ = false;

  mutable std::mutex mutex_;  // guards this group
  std::condition_variable_any changed_;
  std::map<ClientId, Member> members_;
  ClientId last_id_ = 0;
  std::deque<Submission> inbox_;
  bool must_wake_ = false;
  bool is_in_motion_ = false;  // then the next frame is due soon, and a new scene can wait for it
  uint64_t last_number_ = 0;   // of any frame so far
  StageTimes times_{};

  // The maker's thread alone uses this group.
  Pacer pacer_;
  ClientId producer_ = 0;
  Pacer::Clock::time_point loaded_;
  Frame frame_;         // which is in the pipeline
  Frame frame_before_;  // comes back if `frame_` proves too costly
  pipeline::Input input_before_;

  std::jthread thread_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::server
