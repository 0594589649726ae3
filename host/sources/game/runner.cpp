#include "sources/game/runner.hpp"

#include <thread>

#include "base/thread_name.hpp"
#include "base/tic.hpp"

namespace vecdoom::game {

Runner::Runner(Game& game, std::function<void(const Tic&)> on_tic, std::function<void()> on_end)
    : running_(std::async(std::launch::async,
                          [this, &game, on_tic = std::move(on_tic), on_end = std::move(on_end)] {
                            name_this_thread("game");
                            try {
                              run(game, on_tic);
                            } catch (...) {
                              on_end();
                              throw;
                            }
                            on_end();
                          })) {}

void Runner::finish() {
  stop_.request_stop();
  running_.get();
}

void Runner::run(Game& game, const std::function<void(const Tic&)>& on_tic) {
  using Clock = std::chrono::steady_clock;
  // A short delay is made up for. A long one, such as a level's loading, is not.
  constexpr auto kMostArrears = 3 * kTic;

  Clock::time_point due;
  while (!stop_.stop_requested()) {
    const Tic* const tic = game.next(stop_.get_token());
    if (tic == nullptr) return;
    holds_mouse_ = tic->holds_mouse;
    on_tic(*tic);
    if (game.keeps_own_time()) continue;
    const Clock::time_point now = Clock::now();
    due = (now - due > kMostArrears ? now : due) + kTic;
    std::this_thread::sleep_until(due);
  }
}

}  // namespace vecdoom::game
