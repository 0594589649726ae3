#pragma once

#include <deque>
#include <mutex>

#include "sources/game/adapter/handshake.hpp"

namespace vecdoom::game {

/// The user's input on its way to the engine. Any thread may use it.
class Controls {
 public:
  void add(const InputEvent& event);

  /// The input for one tic. Doom looks only at what is held when a tic begins, so the release of
  /// something that was pressed since the last one is kept for the next.
  Resume take(bool in_level);

 private:
  std::mutex mutex_;
  std::deque<InputEvent> waiting_;
};

}  // namespace vecdoom::game
