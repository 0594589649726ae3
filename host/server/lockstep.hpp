#pragma once

#include <array>
#include <future>

#include "base/folders.hpp"
#include "protocol/socket/clients.hpp"
#include "server/server.hpp"

namespace vecdoom::server {

/// A private server with one producer and two subscribers, which take turns so that no frame is
/// skipped. Scenes and lists cross a real socket.
class Lockstep {
 public:
  /// Lists are fitted to `profile`. The server's pipelines have the WADs of `prototype`.
  Lockstep(const pipeline::Pipeline& prototype, const Profile& profile);
  ~Lockstep() { server_.reset(); }  // first, because it calls on the subscribers
  Lockstep(const Lockstep&) = delete;
  Lockstep& operator=(const Lockstep&) = delete;

  /// Each subscriber's copy of the frame's list. Throws an Error if the server refuses the frame.
  std::array<VectorList, 2> frame(const pipeline::Input& input);

 private:
  Options server_options();
  VectorList receive(protocol::Subscriber& subscriber);

  Profile profile_;
  std::promise<std::string> refusal_;
  TemporaryFolder folder_;
  std::optional<Server> server_;
  protocol::Producer producer_;
  std::array<protocol::Subscriber, 2> subscribers_;
};

}  // namespace vecdoom::server
