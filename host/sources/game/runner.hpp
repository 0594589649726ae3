#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <stop_token>

#include "sources/game/game.hpp"

namespace vecdoom::game {

/// Runs a game at its own speed, on a thread of its own.
class Runner {
 public:
  /// Both are called on the runner's thread; `on_end` comes last, however the run ends.
  Runner(Game& game, std::function<void(const Tic&)> on_tic, std::function<void()> on_end);
  ~Runner() { stop_.request_stop(); }
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  /// As of the latest tic. Any thread may ask.
  bool holds_mouse() const { return holds_mouse_; }

  /// Stops after the tic under way. Throws what the game or `on_tic` has thrown, if either has.
  void finish();

 private:
  void run(Game& game, const std::function<void(const Tic&)>& on_tic);

  std::stop_source stop_;
  std::atomic<bool> holds_mouse_ = false;
  std::future<void> running_;  // last, so that it ends before the rest goes
};

}  // namespace vecdoom::game
