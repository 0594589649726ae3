#pragma once

#include <condition_variable>

#include "base/error.hpp"
#include "protocol/socket/clients.hpp"

namespace vecdoom::protocol {

/// A Subscriber that outlives a crash of its server, and connects again once another is there. It
/// ends when the server is shut down in good order.
class LastingSubscriber {
 public:
  /// Throws an Error if no server is there. `notify` hears when it goes and when it is back.
  LastingSubscriber(std::string address, WarningSink notify);

  std::optional<VectorList> next_list(const Profile& profile);

  // Any thread may call these.
  void ask_again(const Profile& profile);
  void stop();

 private:
  /// False after stop().
  bool reconnect();

  const std::string address_;
  const WarningSink notify_;
  std::mutex mutex_;  // guards changes to this group
  std::condition_variable changed_;
  std::unique_ptr<Subscriber> subscriber_;
  bool stopped_ = false;
};

}  // namespace vecdoom::protocol
