#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "base/size.hpp"
#include "base/stopwatch.hpp"
#include "frame/scene.hpp"

namespace vecdoom::pipeline {
class Pipeline;
}

namespace vecdoom::server {

/// An address is HOST:PORT, a PORT on the loopback, or a Unix socket's path, which has a slash.
inline constexpr const char* kDefaultAddress = "127.0.0.1:6660";

struct Options {
  std::string address = kDefaultAddress;  // port 0 picks a free one
  Size size = kDisplaySize;               // the pipeline's
  /// Makes 60 frames a second from 35 scenes. Otherwise each scene is shown as it comes.
  bool interpolation = true;
  size_t max_peers = 256;
  /// For a peer to send its first message, and to finish any that it has begun.
  std::chrono::milliseconds patience{10'000};

  /// Called on the network thread after a producer's last scene, with why it was dropped, or "" if
  /// it hung up. It takes the place of a line in the log.
  std::function<void(const std::string& reason)> on_producer_gone;
};

/// Takes Scenes, Visibility or VectorLists from producers, and gives each subscriber the newest
/// frame, fitted to its device. It runs on two threads of its own until it is destroyed.
class Server {
 public:
  /// Throws an Error if it cannot listen. Nothing else may use `pipeline` while the server lives.
  Server(pipeline::Pipeline& pipeline, Options options);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Where clients find it.
  const std::string& address() const;

  /// Of the latest frame. Any thread may ask.
  StageTimes times() const;

 private:
  class Hub;
  std::unique_ptr<Hub> hub_;
};

}  // namespace vecdoom::server
