#pragma once

#include <future>

#include "server/frame_maker.hpp"

namespace vecdoom::server {

/// A producer or subscriber in the maker's own process, for which nothing is serialized. Its calls
/// are those of the socket's clients, and throw an Error once the maker has refused it.
class LocalClient {
 public:
  explicit LocalClient(FrameMaker& maker);
  ~LocalClient() { maker_.leave(id_); }
  LocalClient(const LocalClient&) = delete;
  LocalClient& operator=(const LocalClient&) = delete;

  void send(pipeline::Input input);

  /// Waits for a frame later than the last, and takes the newest. Gives nothing after stop().
  std::optional<VectorList> next_list(const Profile& profile);

  /// In place of next_list(), and with no thread to wake: after ask_again(), each list goes to
  /// `take` on the maker's thread. The result is ready after stop(), and `take` is then called no
  /// more. Neither is `passes_over`, which is that of a FrameMaker::Client.
  std::future<void> forward_lists(std::function<void(const VectorList&)> take,
                                  std::function<bool()> passes_over);

  // Any thread may call these.
  void ask_again(const Profile& profile);
  void stop();

 private:
  bool take_list(const VectorList& list);
  bool passes_over();
  void refuse(const std::string& reason);
  void announce_if_ended();

  FrameMaker& maker_;
  std::mutex mutex_;  // guards this group
  std::condition_variable changed_;
  std::optional<VectorList> list_;
  std::function<void(const VectorList&)> forward_;
  std::function<bool()> passes_over_;
  std::promise<void> forwarding_ended_;
  std::string refusal_;
  bool stopped_ = false;
  const ClientId id_;
};

}  // namespace vecdoom::server
