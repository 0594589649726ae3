#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "delivery/frame_hub.hpp"

namespace vecdoom::server {

/// An address is HOST:PORT, a PORT on the loopback, or a Unix socket's path, which has a slash.
inline constexpr const char* kDefaultAddress = "127.0.0.1:6660";

struct Options {
  std::string address = kDefaultAddress;  // port 0 picks a free one
  /// For requests that name no profile.
  Profile standard;
  /// For a hub that a game publishes to: peers may only watch, and are served at a lower priority.
  bool is_watch_only = false;
  size_t max_peers = 256;
  size_t buffer_bytes = size_t{128} << 20;  // for the large messages of all peers together
  /// A peer is dropped if its first message, or the rest of a partial one, takes longer. So is one
  /// that takes longer to read a large message.
  std::chrono::milliseconds timeout{10'000};
  /// A profile of a peer's own is refused if fitting one frame to it takes more CPU time.
  std::chrono::milliseconds longest_fit{500};

  /// Called on the network thread after a producer's last scene, with why it was dropped, or "" if
  /// it hung up. It takes the place of a line in the log.
  std::function<void(const std::string& reason)> on_producer_gone;
};

/// Puts a hub on a socket. It publishes the Scenes, Visibility or VectorLists that producers send,
/// and answers subscribers' requests. It runs on threads of its own until it is destroyed, and then
/// tells every peer that it is stopping.
class Server {
 public:
  /// Its pipelines have the WADs and options of `prototype`. Throws an Error if it cannot listen.
  Server(const std::shared_ptr<delivery::FrameHub>& hub, const pipeline::Pipeline& prototype,
         Options options);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Where clients find it.
  const std::string& address() const;

 private:
  class Network;
  std::unique_ptr<Network> network_;
};

}  // namespace vecdoom::server
