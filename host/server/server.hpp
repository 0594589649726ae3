#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "server/frame_maker.hpp"

namespace vecdoom::server {

/// An address is HOST:PORT, a PORT on the loopback, or a Unix socket's path, which has a slash.
inline constexpr const char* kDefaultAddress = "127.0.0.1:6660";

struct Options {
  std::string address = kDefaultAddress;  // port 0 picks a free one
  size_t max_peers = 256;
  size_t buffer_bytes = size_t{128} << 20;  // for the large messages of all peers together
  /// For a peer to send its first message, and to finish any that it has begun.
  std::chrono::milliseconds patience{10'000};

  /// Called on the network thread after a producer's last scene, with why it was dropped, or "" if
  /// it hung up. It takes the place of a line in the log.
  std::function<void(const std::string& reason)> on_producer_gone;
};

/// Puts a FrameMaker on a socket: takes Scenes, Visibility or VectorLists from producers, and
/// requests from subscribers. It runs on a thread of its own until it is destroyed.
class Server {
 public:
  /// Throws an Error if it cannot listen.
  Server(FrameMaker& maker, Options options);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Where clients find it.
  const std::string& address() const;

 private:
  class Hub;
  std::unique_ptr<Hub> hub_;
};

}  // namespace vecdoom::server
